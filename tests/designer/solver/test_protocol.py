import io
import json

import pytest

from designer.rules.grid import BLANK, parse_cell
from designer.solver import serve
from tests.designer.solver.boards import STRIPES


def line(**request):
    return json.dumps(request).encode() + b"\n"


def answers(sent):
    written = io.StringIO()
    serve(io.BytesIO(sent), written)
    return [json.loads(each) for each in written.getvalue().splitlines()]


def test_each_line_gets_a_question_or_a_grid():
    nearly = [*STRIPES[:5], "......"]
    ask, done = answers(line(symbols=4, known=BLANK) + line(symbols=4, known=nearly))
    assert [str(parse_cell(name)) for name in ask["ask"]] == ask["ask"] != []
    assert done["grid"] == list(STRIPES)
    assert done["rule"].startswith("Diagonal stripes")


def test_a_file_saved_on_windows_reads_like_any_other():
    plain = line(symbols=2, known=BLANK)
    assert answers(b"\xef\xbb\xbf" + plain.strip() + b"\r\n\r\n") == answers(plain)


@pytest.mark.parametrize(
    ("bad", "code", "cause"),
    [
        (b"hello\n", "invalid", "not JSON"),
        (b'"\xff"\n', "invalid", "not JSON"),
        (b"[" * 5000 + b"\n", "invalid", "not JSON"),
        (b"[]\n", "invalid", "JSON object"),
        (line(symbols="4", known=BLANK), "invalid", "whole number"),
        (line(symbols=7, known=BLANK), "invalid", "2 to 6"),
        (line(symbols=4), "invalid", "list of 6 strings"),
        (line(symbols=4, known=BLANK[:5]), "invalid", "6 rows"),
        (line(symbols=2, known=STRIPES), "invalid", "c1"),
        (b"x" * 200_000 + b"\n", "too_large", "at most"),
        (b" " * 70_000 + b"{}\n", "too_large", "at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_its_cause_and_the_next_is_still_answered(bad, code, cause):
    error, after = answers(bad + line(symbols=2, known=BLANK))
    assert error["error"] == code
    assert cause in error["message"]
    assert "ask" in after
