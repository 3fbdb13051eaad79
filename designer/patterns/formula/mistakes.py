"""What to say when the parser meets a token that cannot stand where it does."""

from common.text import say
from designer.patterns.formula.functions import FUNCTIONS
from designer.patterns.formula.tokens import FormulaError, Token
from designer.patterns.formula.vocabulary import VARIABLES, explain_unknown


def no_value(token: Token) -> FormulaError:
    """`token` stands where a number should."""
    if token.kind == "end":
        return token.mistake(say("Something is missing after “%(sign)s”.", sign=token.typed))
    return token.mistake(say("Something is missing before “%(sign)s”.", sign=token.typed))


def left_over(last: Token, token: Token) -> FormulaError:
    """`token` follows a complete part, which `last` ends."""
    if token.means == ")":
        return token.mistake(say("This bracket is closed but was never opened."))
    if token.means == ",":
        return token.mistake(
            say("Commas belong in functions, as in max(row, col). Write decimals with a dot: 3.5.")
        )
    if token.means in ("then", "else"):
        return token.mistake(say("Write a choice like this: if row > 3 then A else B."))
    if token.kind in ("sign", "exponent"):
        return token.mistake(say("“%(sign)s” cannot stand here.", sign=token.typed))
    known = token.means in VARIABLES or token.means in FUNCTIONS
    if token.kind == "word" and not known and not token.typed.isupper():
        return token.mistake(explain_unknown(token.typed))
    text = say(
        "A sign such as + or * is missing between “%(left)s” and “%(right)s”.",
        left=last.typed[:20],
        right=token.typed[:20],
    )
    return FormulaError(text, last.start, token.end)
