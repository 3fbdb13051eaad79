"""Stored words in the reader's language.

A round keeps its title and rule as plain text, which may have come through an editor, a library or
a file. Text that is still wholly the site's own, such as a starter's rule, is told again in the
reader's language. Anything that a person wrote or changed stays as it is.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from django.conf import settings
from django.utils import translation
from django.utils.translation import trans_real

from common.phrasebook import SENTENCE_END, Phrasebook, Recognised


class Words(NamedTuple):
    title: str
    rule: str


def retold(written: str) -> str:
    return _retold("", written, translation.get_language() or "en").rule


def retold_words(title: str, rule: str) -> Words:
    """Only a rule of whole sentences counts, and a title follows its rule. So a student's own
    “Snake”, with the rule “Rows”, stays as they wrote it."""
    if not SENTENCE_END.search(rule):
        return Words(title, rule)
    return _retold(title, rule, translation.get_language() or "en")


@lru_cache(maxsize=2048)  # A whole class is shown one rule at once.
def _retold(title: str, rule: str, reader: str) -> Words:
    for language in (reader, *dict(settings.LANGUAGES)):
        book = _phrasebook(language)
        if not (known := book.recognise(rule)):
            continue
        if language == reader:
            break
        named = book.recognise(title)
        return Words(_told(named) if named else title, _told(known))
    return Words(title, rule)


def _told(known: Recognised) -> str:
    told = known.text.render(translation)
    return re.sub(r"(?<=\[)[A-F](?=\])", lambda mark: known.symbols.get(mark[0], mark[0]), told)


def _phrasebook(language: str) -> Phrasebook:
    # English has no catalog. Its messages are the keys of one that is whole.
    in_english = language == "en"
    return _backwards(trans_real.translation("es" if in_english else language), in_english)


@cache
def _backwards(translations: trans_real.DjangoTranslation, in_english: bool) -> Phrasebook:
    catalog = vars(translations)["_catalog"]  # As Django's own `JavaScriptCatalog` reads it.
    # A plural is filed under a tuple, and a message with a context has a control character.
    plain = [key for key in catalog.keys() if key and isinstance(key, str) and key.isprintable()]  # noqa: SIM118
    return Phrasebook({key: key if in_english else catalog[key] for key in plain})
