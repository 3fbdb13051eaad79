"""The two ways in which explanations are put together. Each part is translated whole."""

from common.text import Text, say


def headed(heading: Text, sentence: Text) -> Text:
    return say("%(heading)s. %(sentence)s", heading=heading, sentence=sentence)


def followed(sentence: Text, another: Text) -> Text:
    return say("%(sentence)s %(another)s", sentence=sentence, another=another)
