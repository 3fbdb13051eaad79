import pytest

from common import typed
from common.refusals import Invalid
from common.text import Text, say


def test_a_sentence_is_translated_with_the_sentences_inside_it():
    sentence = say("Try %(idea)s in %(cell)s.", idea=say("a mirror"), cell="b3")
    spanish = {"Try %(idea)s in %(cell)s.": "Prueba %(idea)s en %(cell)s.", "a mirror": "un espejo"}
    assert Text.from_json(sentence.to_json()).render(spanish.get) == "Prueba un espejo en b3."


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
