"""Cut a formula into tokens, reading the signs that children know from school."""

import re
import unicodedata
from typing import Literal, NamedTuple

from common.refusals import Invalid
from common.text import Text, say

LONGEST = 200


class FormulaError(Invalid):
    """`formula[start:end]` is the part to point at. It is empty only in an empty formula."""

    def __init__(self, text: Text, start: int, end: int) -> None:
        super().__init__(text)
        self.start = start
        self.end = end


class Token(NamedTuple):
    kind: Literal["number", "word", "sign", "end"]
    means: str
    typed: str
    start: int
    end: int

    def mistake(self, text: Text) -> FormulaError:
        return FormulaError(text, self.start, self.end)


_SPELLINGS = {
    "+": "+ plus",
    "-": "- − – \N{EM DASH} minus",
    "*": "* × · ⋅ ✕ ✖ times",
    "/": "/ ÷",
    "//": "// div",
    "%": "% mod",
    "^": "^ ** \N{MODIFIER LETTER CIRCUMFLEX ACCENT}",
    "=": "= == === is",
    "!=": "!= !== <> ≠",
    "<": "<",
    ">": ">",
    "<=": "<= =< ≤",
    ">=": ">= => ≥",
    "(": "( [ {",
    ")": ") ] }",
    ",": ", ;",
    "and": "and && &",
    "or": "or ||",
    "not": "not !",
    "if": "if",
    "then": "then",
    "else": "else otherwise",
    "²": "²",
    "³": "³",
}
_SIGNS = {typed: means for means, spellings in _SPELLINGS.items() for typed in spellings.split()}
_SYNONYMS = {"column": "col", "√": "sqrt", "fibonacci": "fib", "hcf": "gcd"}

_PUNCTUATION = sorted((sign for sign in _SIGNS if not sign.isalpha()), key=len, reverse=True)
_TOKEN = re.compile(
    r"(?P<number>[0-9]*\.[0-9]+|[0-9]+)"
    r"|(?P<word>[^\W\d²³\N{MODIFIER LETTER CIRCUMFLEX ACCENT}]+|√)"
    rf"|(?P<sign>{'|'.join(map(re.escape, _PUNCTUATION))})"
    r"|(?P<stray>[^\s\N{ZERO WIDTH SPACE}\N{VARIATION SELECTOR-16}\ufeff])"
)


def tokenize(formula: str) -> list[Token]:
    """The last token is the end. It points at the token before it, so that there is a place."""
    if len(formula) > LONGEST:
        text = say("A formula can have up to %(limit)s characters.", limit=LONGEST)
        raise FormulaError(text, LONGEST, len(formula))
    tokens = [_token(match) for match in _TOKEN.finditer("".join(map(_narrow, formula)))]
    if tokens and tokens[0].means == "=":  # A habit from spreadsheets.
        del tokens[0]
    if not tokens:
        raise FormulaError(say("Type a formula, such as row + col."), 0, len(formula))
    return [*tokens, tokens[-1]._replace(kind="end", means="")]


def _narrow(character: str) -> str:
    """East Asian keyboards type wide forms of digits and signs."""
    wide = unicodedata.east_asian_width(character) == "F"
    plain = unicodedata.normalize("NFKC", character) if wide else character
    return plain if len(plain) == 1 else character


def _token(match: re.Match[str]) -> Token:
    typed, lower = match[0], match[0].lower()
    if match["stray"]:
        raise FormulaError(_explain_stray(typed), *match.span())
    if match["number"]:
        return Token("number", typed, typed, *match.span())
    if lower in _SIGNS:
        return Token("sign", _SIGNS[lower], typed, *match.span())
    return Token("word", _SYNONYMS.get(lower, lower), typed, *match.span())


def _explain_stray(character: str) -> Text:
    match character:
        case "|":
            return say("In place of upright bars, write abs(row - 3), or use the word “or”.")
        case "?":
            return say("Write a choice like this: if row > 3 then A else B.")
        case ":":
            return say("To divide, write /. To choose, write: if row > 3 then A else B.")
        case ".":
            return say("A dot belongs inside a number, as in 3.5.")
        case '"' | "'" | "“" | "”" | "‘" | "’":
            return say("Leave out the quotation marks.")
    shown = character if character.isprintable() else "?"
    return say("“%(sign)s” has no meaning in a formula.", sign=shown)
