"""Which legacy code page a list was saved in: the one under which its words look like names.

General detectors weigh the letter frequencies of prose, and a class list has a handful of accents.
"""

import re
import unicodedata
from contextlib import suppress

from classroom.rosters.common_names import AS_SPELLED
from classroom.rosters.headings import understand

# The accented letters of each language, since a name keeps to one.
_ALPHABETS = {
    "ca": "àçéèíïóòúü",
    "da": "æøåé",
    "de": "äöüßé",
    "es": "áéíóúñü",
    "fi": "šžäöõü",
    "fr": "àâçéèêëîïôùûüÿœ",
    "is": "áéíóúðþöæ",
    "it": "àèéìòù",
    "pt": "áàâãçéêíóôõú",
    "sv": "åäöé",
}
_WESTERN = " ".join(_ALPHABETS.values())
_CENTRAL = "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíľňóôšťúýž áéíóöőúüű čćđšž ăâîşţ äöüß"
# In the order that settles a tie.
_LATIN = {
    "cp1252": _WESTERN,
    "mac_roman": _WESTERN,
    "cp1250": _CENTRAL,
    "cp1254": "çğıöşüâî\u0307",
    "cp850": _WESTERN,
    "cp1257": "ąčęėįšųūž āčēģīķļņšūž äöõüšž",
    "iso8859_2": _CENTRAL,
}
# The letters that make up most of a script's names.
_SCRIPTS = {
    "cp1251": "аеиновлрскмтдяій",
    "cp1253": "αάοόιίεέηήςνρλτκπμυύγδ",
    "cp1255": "יוהלראמנןבדתשכע",
    "cp1256": "المحدينرعبسةهوف",
    "cp874": "านรสมวิกีัยชทพงอเลดุ์ธศณ",
    "cp866": "аеиновлрскмтдяй",
}
# The byte ranges in which these standards put their everyday characters.
_EAST_ASIAN = {
    "cp949": (b"\xb0\xa1", b"\xc8\xfe"),
    "cp932": (b"\x81\x40", b"\x98\x72"),
    "gb18030": (b"\xb0\xa1", b"\xd7\xf9"),
    "cp950": (b"\xa4\x40", b"\xc6\x7e"),
}
CODE_PAGES = (*_LATIN, *_SCRIPTS, *_EAST_ASIAN)

# Right letters in wrong places, as another code page leaves them: Petroviæ, Dvoøák, Strřm.
_ODD_SPELLING = re.compile(
    "[aeiou][æøì]|ø[aiouáíé]|[aeiou]è$|^[èìòù]|è[aeiouáí]|[ìòù].|[^aeiou]ï|^[ëß]|ãe?[^eo]"
    "|[^aeiou]ÿ|õ$|û[^tl]|[ðþ]|œ[^iu]|[bfjlmr]š[fmr]|ř[mnrs]|.ê[dg]|[đţ].*[aiu]s$|ñ[^aeiouáéíóú]"
)
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
# Signs in their usual places, which are no part of a word: O’Brien, 1º A, Mª, «Paco», 5 €.
_PUNCTUATION = re.compile(
    r"(?<=\w)(?:[’\xb4](?=\w)|–(?=[A-Z]))|(?<=l)·(?=l)|\xa0|(?<!\w)[–—•°“«€]|[”°»…](?!\w)"
    r"|(?:\d|\b[DMNn])\.?[ºª]|(?<!\w)[¿¡](?=[A-Z].*[?!])|(?<=\d)[½²]|(?<!\S)[£§](?= ?\d)"
)
_SAMPLE_LINES, _SAMPLE_WORDS = 200, 400


def likeliest_code_page(lines: list[bytes], language: str = "") -> str | None:
    """The letters of `language`, which is the class's, are likelier than others."""
    expected = set(_ALPHABETS.get(language.partition("-")[0], ""))
    whole = b"".join(lines)
    sample = b"".join(lines[:_SAMPLE_LINES])
    oddness = {}
    for encoding in CODE_PAGES:
        with suppress(UnicodeDecodeError):
            whole.decode(encoding)
            text = _PUNCTUATION.sub(" ", sample.decode(encoding)[:50_000])
            # Each word counts once, or a group's name on every row would outvote the students'.
            accented = dict.fromkeys(w[:40] for w in _WORD.findall(text) if not w.isascii())
            scores = [_oddness(word, encoding, expected) for word in [*accented][:_SAMPLE_WORDS]]
            oddness[encoding] = sum(scores) / len(scores) if scores else 0
    return min(oddness, key=oddness.__getitem__, default=None)


def _oddness(word: str, encoding: str, expected: set[str]) -> float:
    """0 for a word that could be a name, less for one that is known, more for garble."""
    if any(unicodedata.category(char)[0] not in "LM" for char in word):
        return 2
    if encoding in _EAST_ASIAN:
        first, last = _EAST_ASIAN[encoding]
        odd = sum(not first <= char.encode(encoding, "replace") <= last for char in word) / len(
            word
        )
        odd = 1.5 * odd + bool(re.search("[A-Za-z]", word))
    elif encoding in _SCRIPTS:
        odd = sum(char not in _SCRIPTS[encoding] for char in word.lower()) / len(word)
        odd += 2 * bool(re.search("[A-Za-z]", word)) + bool(re.search("[ךםןףץςة].", word))
    else:
        accents = [char for char in word.lower() if not char.isascii()]
        odd = not any(set(accents) <= set(alphabet) for alphabet in _LATIN[encoding].split())
        odd += len(accents) == len(word)
        odd += bool(_ODD_SPELLING.search(word.lower())) / 2
        odd -= expected.issuperset(accents) / 4
    stem = re.sub("^Ma?c(?=[A-Z])", "", word)
    odd += stem[1:] != stem[1:].lower() and stem != stem.upper()
    odd += (stem[0].islower() and not stem[0].isascii()) / 4
    known = word.lower() in AS_SPELLED or (len(word) > 2 and understand(word))
    return odd - bool(known) / 2
