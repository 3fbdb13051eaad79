import unicodedata
from types import SimpleNamespace

import pytest

from common import typed
from common.refusals import Invalid
from common.text import Text, say, say_count


def test_a_sentence_is_translated_with_the_sentences_inside_it():
    sentence = say("Try %(idea)s in %(cell)s.", idea=say("a mirror"), cell="b3")
    spanish = {"Try %(idea)s in %(cell)s.": "Prueba %(idea)s en %(cell)s.", "a mirror": "un espejo"}
    catalog = SimpleNamespace(gettext=spanish.get)
    assert Text.from_json(sentence.to_json()).render(catalog) == "Prueba un espejo en b3."


@pytest.mark.parametrize(("count", "said"), [(0, "0 cells"), (1, "1 cell"), (2, "2 cells")])
def test_a_count_chooses_its_sentence_also_once_stored(count, said):
    sentence = say("See %(what)s.", what=say_count("%(count)s cell", "%(count)s cells", count))
    assert str(Text.from_json(sentence.to_json())) == f"See {said}."


@pytest.mark.parametrize("length", [300, 8_000, 4_000_000])
def test_a_long_run_of_accents_is_refused_before_it_is_normalised(monkeypatch, length):
    monkeypatch.setattr(
        typed, "unicodedata", SimpleNamespace(normalize=lambda *_: pytest.fail("Normalised."))
    )
    with pytest.raises(Invalid, match="too long"):
        typed.name("a" + "\u0301\u0316" * length, longest=60)


def test_a_name_is_measured_as_it_will_be_kept():
    spelt_out = unicodedata.normalize("NFD", "ᾂ" * 60)
    assert typed.name(" " * 5000 + spelt_out, longest=60) == "ᾂ" * 60


@pytest.mark.parametrize(
    ("written", "kept"),
    [("  Zoe\u0308 \n M ", "Zoë M"), ("a \0 b\u202ec", "a bc"), ("می\u200cشود", "می\u200cشود")],
)
def test_a_name_keeps_its_script_and_loses_control_characters(written, kept):
    assert typed.name(written, longest=60) == kept


@pytest.mark.parametrize("written", ["", " ", "\u200b\u200d", "x" * 61])
def test_an_invisible_or_overlong_name_is_refused(written):
    with pytest.raises(Invalid):
        typed.name(written, longest=60)
