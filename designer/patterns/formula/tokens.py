"""Cut a formula into tokens, reading the signs that children know from school."""

import re
import unicodedata
from typing import Literal, NamedTuple

from common.refusals import Invalid
from common.text import Text, say
from common.typed import plain

LONGEST = 200


class FormulaError(Invalid):
    """`formula[start:end]` is the part to point at. It is empty only in an empty formula."""

    def __init__(self, text: Text, start: int, end: int) -> None:
        super().__init__(text)
        self.start = start
        self.end = end


class Token(NamedTuple):
    kind: Literal["number", "word", "sign", "exponent", "end"]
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
    "%": "%",
    "^": "^ **",
    "=": "= == === is",
    "!=": "!= !== <> ≠",
    "<": "<",
    ">": ">",
    "<=": "<= =< ≤ ≦ ⩽",
    ">=": ">= => ≥ ≧ ⩾",
    "(": "( [ {",
    ")": ") ] }",
    ",": ", ;",
    "and": "and && &",
    "or": "or ||",
    "not": "not !",
    "if": "if",
    "then": "then",
    "else": "else otherwise",
}
_SIGNS = {typed: means for means, spellings in _SPELLINGS.items() for typed in spellings.split()}
_SYNONYMS = {"column": "col", "√": "sqrt", "fibonacci": "fib", "hcf": "gcd", "power": "pow"}
# What the key for each of these signs gives on other keyboards.
_OTHER_KEYS = {
    "-": "\N{KATAKANA-HIRAGANA PROLONGED SOUND MARK}\uff70\N{ARABIC TATWEEL}\u2010\u2011\u2015",
    "^": "\N{MODIFIER LETTER CIRCUMFLEX ACCENT}\N{COMBINING CIRCUMFLEX ACCENT}\N{UP ARROWHEAD}",
    "*": "\N{ASTERISK OPERATOR}\N{ARABIC FIVE POINTED STAR}",
    "/": "\N{DIVISION SLASH}\N{FRACTION SLASH}",
    "%": "\N{ARABIC PERCENT SIGN}",
    ".": "\N{ARABIC DECIMAL SEPARATOR}\N{IDEOGRAPHIC FULL STOP}",
    ",": "\N{ARABIC COMMA}\N{IDEOGRAPHIC COMMA}",
    ";": "\N{ARABIC SEMICOLON}",
    "[": "「【",
    "]": "」】",
    " ": "\N{ZERO WIDTH SPACE}\N{VARIATION SELECTOR-16}\ufeff\u200e\u200f\N{ARABIC LETTER MARK}",
}
_AS_MEANT = {other: sign for sign, others in _OTHER_KEYS.items() for other in others}
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_FRACTIONS = "¼-¾⅐-⅞"

_PUNCTUATION = sorted((sign for sign in _SIGNS if not sign.isalpha()), key=len, reverse=True)
_TOKEN = re.compile(
    rf"(?P<fraction>[0-9]*[{_FRACTIONS}])"
    r"|(?P<number>[0-9]*\.[0-9]+|[0-9]+)"
    rf"|(?P<exponent>⁻?[{_RAISED}]+|ⁿ)"
    rf"|(?P<word>[^\W\d{_RAISED}ⁿ{_FRACTIONS}]+|√)"
    rf"|(?P<sign>{'|'.join(map(re.escape, _PUNCTUATION))})"
    r"|(?P<stray>\S)"
)


def tokenize(formula: str) -> list[Token]:
    """The last token is the end. It points at the token before it, so that there is a place."""
    if len(formula) > LONGEST:
        text = say("A formula can have up to %(limit)s characters.", limit=LONGEST)
        raise FormulaError(text, LONGEST, len(formula))
    tokens = [_token(match) for match in _TOKEN.finditer("".join(map(_as_meant, formula)))]
    if tokens and tokens[0].means == "=":  # A habit from spreadsheets.
        del tokens[0]
    if not tokens:
        raise FormulaError(say("Type a formula, such as row + col."), 0, len(formula))
    return [*tokens, tokens[-1]._replace(kind="end", means="")]


def _as_meant(character: str) -> str:
    """One for one, so that a mistake is pointed at where it was typed."""
    return _AS_MEANT.get(character) or plain(character)


def _token(match: re.Match[str]) -> Token:
    typed, lower = match[0], match[0].lower()
    if match["stray"]:
        raise FormulaError(_explain_stray(typed), *match.span())
    if match["number"]:
        return Token("number", typed, typed, *match.span())
    if match["fraction"]:
        value = int(typed[:-1] or 0) + unicodedata.numeric(typed[-1])
        return Token("number", str(value), typed, *match.span())
    if match["exponent"]:
        lowered = unicodedata.normalize("NFKC", typed.lstrip("⁻"))
        return Token("exponent", "-" * typed.startswith("⁻") + lowered, typed, *match.span())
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
