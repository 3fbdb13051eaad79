"""Tells the comma of `0,5` from the one between a function's numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from common.text import say
from designer.patterns.formula.functions import FUNCTIONS
from designer.patterns.formula.tokens import FormulaError, Token


@dataclass
class _Brackets:
    """The word before a pair of brackets, and the places of the commas directly inside them."""

    word: str = ""
    commas: list[int] = field(default_factory=list)


def with_decimals(tokens: list[Token]) -> list[Token]:
    """Joins what can only be a decimal number, and refuses what could be either."""
    decimal = [at for brackets in _brackets(tokens) for at in _decimal_commas(tokens, brackets)]
    joined = list(tokens)
    for at in sorted(decimal, reverse=True):
        whole, _, part = tokens[at - 1 : at + 2]
        if len(part.typed) == 3 and whole.typed != "0":  # 1,000 is also a thousand.
            raise _unclear(whole, part)
        number = f"{whole.typed}.{part.typed}"
        joined[at - 1 : at + 2] = [Token("number", number, number, whole.start, part.end)]
    return joined


def _brackets(tokens: list[Token]) -> list[_Brackets]:
    found = [_Brackets()]
    around = [found[0]]
    for at, token in enumerate(tokens):
        if token.means == "(":
            found.append(
                _Brackets(tokens[at - 1].means if at and not _is_infix(tokens, at) else "")
            )
            around.append(found[-1])
        elif token.means == ")" and around[1:]:
            around.pop()
        elif token.means == ",":
            around[-1].commas.append(at)
    return found


def _is_infix(tokens: list[Token], bracket: int) -> bool:
    """As in `n mod (1,5)`, where the brackets hold no list."""
    before = tokens[bracket - 2]
    follows_value = bracket > 1 and (before.kind != "sign" or before.means == ")")
    return tokens[bracket - 1].means == "mod" and follows_value


def _decimal_commas(tokens: list[Token], brackets: _Brackets) -> Iterator[int]:
    tight = [at for at in brackets.commas if _is_between_digits(tokens, at)]
    alone = [at for at in tight if at - 2 not in tight and at + 2 not in tight]
    function = FUNCTIONS.get(brackets.word)
    takes = function.takes if function else 3 if brackets.word == "if" else 1
    given = len(brackets.commas) + 1
    if any(tokens[at].typed == ";" for at in brackets.commas):
        yield from alone
    elif given == takes:
        return
    elif function and function.or_more:
        spaced = any(tokens[at + 1].start > tokens[at].end for at in brackets.commas)
        for at in alone:
            # A list of choices may well be typed as 0,1.
            is_choice = function.name == "pick" and at != brackets.commas[0]
            if _is_idle_factor(tokens, at - 1) or (spaced and not is_choice):
                raise _unclear(tokens[at - 1], tokens[at + 1])
    else:
        yield from alone


def _is_between_digits(tokens: list[Token], at: int) -> bool:
    before, comma, after = tokens[at - 1], tokens[at], tokens[at + 1]
    touching = before.end == comma.start and comma.end == after.start
    both = before.typed + after.typed
    return comma.typed == "," and touching and both.isdecimal()


def _is_idle_factor(tokens: list[Token], at: int) -> bool:
    """Nobody multiplies by 0 or 1 on purpose, or adds 0."""
    sign, number = tokens[at - 1].means, int(tokens[at].typed)
    return (sign in ("*", "x", "/", "^") and number <= 1) or (sign in ("+", "-") and number == 0)


def _unclear(whole: Token, part: Token) -> FormulaError:
    text = say(
        "Is “%(whole)s,%(part)s” a number with a decimal comma? Then write %(whole)s.%(part)s. "
        "If it is two numbers, put a space after the comma.",
        whole=whole.typed[:20],
        part=part.typed[:20],
    )
    return FormulaError(text, whole.start, part.end)
