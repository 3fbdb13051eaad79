"""The `solve` command's conversation: one line of JSON in, one line out."""

import json
from typing import IO, Any

from common.refusals import Invalid, Refusal, TooLarge
from common.text import say
from designer.rules.grid import DEFAULT_SYMBOLS
from designer.solver.answers import Ask
from designer.solver.decisions import decide

LONGEST_LINE = 65_536


def _answer(line: bytes) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise TooLarge(say("A line holds at most %(limit)s bytes.", limit=LONGEST_LINE))
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        raise Invalid(say("This line is not JSON.")) from None
    if not isinstance(request, dict):
        raise Invalid(say("A line is a JSON object with “symbols” and “known”."))
    symbols, known = request.get("symbols", DEFAULT_SYMBOLS), request.get("known")
    if type(symbols) is not int:
        raise Invalid(say("“symbols” is a whole number from 2 to 6."))
    if not isinstance(known, list) or not all(isinstance(row, str) for row in known):
        raise Invalid(say("“known” is a list of 6 strings, with a dot for each hidden cell."))
    move = decide(tuple(known), symbols)
    if isinstance(move, Ask):
        return {"ask": [str(cell) for cell in move.cells]}
    return {"grid": list(move.grid), "rule": str(move.rule)}


def serve(requests: IO[bytes], answers: IO[str]) -> None:
    """Answer each line until the input ends. A bad line gets an error, and a blank one nothing."""
    while line := requests.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = requests.readline(LONGEST_LINE + 1)
        if len(line) <= LONGEST_LINE and not line.strip():
            continue
        try:
            answer = _answer(line)
        except Refusal as refusal:
            answer = {"error": refusal.code, "message": str(refusal.text)}
        answers.write(json.dumps(answer) + "\n")
        answers.flush()
