"""A recursive-descent parser: one method for each level of precedence, loosest first."""

import operator
from collections.abc import Callable

from common.text import say
from designer.patterns.formula import mistakes, terms
from designer.patterns.formula.commas import with_decimals
from designer.patterns.formula.functions import FUNCTIONS
from designer.patterns.formula.terms import COMPARISONS, Term
from designer.patterns.formula.tokens import FormulaError, Token, tokenize
from designer.patterns.formula.vocabulary import VARIABLES, explain_unknown
from designer.rules.grid import SYMBOLS

DEEPEST = 20
_TRUTHS = {"false": 0, "true": 1}


def parse(formula: str, *, marks: str) -> Term:
    parser = _Parser(with_decimals(tokenize(formula)), marks)
    term = parser.expression()
    if parser.next.kind != "end":
        raise mistakes.left_over(parser.last, parser.next)
    return term


class _Parser:
    def __init__(self, tokens: list[Token], marks: str) -> None:
        self.tokens = tokens
        self.marks = marks
        self.place = 0
        self.depth = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.place]

    @property
    def last(self) -> Token:
        return self.tokens[self.place - 1]

    def take(self, *meanings: str) -> Token | None:
        if self.next.means not in meanings:
            return None
        self.place += 1
        return self.last

    def nested(self, read: Callable[[], Term]) -> Term:
        """All recursion passes through here."""
        if self.depth == DEEPEST:
            raise self.last.mistake(
                say(
                    "This has too many parts inside each other. The most is %(limit)s.",
                    limit=DEEPEST,
                )
            )
        self.depth += 1
        term = read()
        self.depth -= 1
        return term

    def expression(self) -> Term:
        yes = self.either()
        if not (word := self.take("if")):
            return yes
        test = self.either()
        no = self.after("else", word)
        return terms.choice(test, yes, no, yes.start, no.end)

    def either(self) -> Term:
        return self.joined("or", lambda: self.joined("and", self.negation))

    def joined(self, word: str, read: Callable[[], Term]) -> Term:
        parts = [read()]
        while self.take(word):
            parts.append(read())
            # `row = 1 or 2` would be true everywhere, which is never what was meant.
            if parts[-1].is_constant:
                text = say("Write each comparison in full, as in: row = 1 or row = 2.")
                raise FormulaError(text, parts[-1].start, parts[-1].end)
        return terms.joined(word, parts) if parts[1:] else parts[0]

    def negation(self) -> Term:
        if not (word := self.take("not")):
            return self.comparison()
        term = self.nested(self.negation)
        return terms.applied(operator.not_, [term], word.start, term.end)

    def comparison(self) -> Term:
        signs, parts = [], [self.sum()]
        while sign := self.take(*COMPARISONS):
            is_not = sign.typed.lower() == "is" and self.take("not")
            signs.append("!=" if is_not else sign.means)
            parts.append(self.sum())
        return terms.compared(signs, parts) if signs else parts[0]

    def sum(self) -> Term:
        term = self.product()
        while sign := self.take("+", "-"):
            term = terms.arithmetic(sign.means, term, self.product())
        return term

    def product(self) -> Term:
        term = self.signed()
        while sign := self.product_sign():
            term = terms.arithmetic(sign, term, self.signed())
        return term

    def product_sign(self) -> str | None:
        if sign := self.take("*", "/", "//", "%"):
            return sign.means
        if self.take("mod"):
            return "%"
        if letter := self.take("x"):
            # In `2x + 1` the x is an unknown, and in `2 x 3` it is a times sign.
            if self.next.kind in ("sign", "end") and self.next.means != "(":
                raise letter.mistake(explain_unknown("x"))
            return "*"
        follows_number = self.last.kind == "number" or self.last.means == ")"
        named = self.next.means in VARIABLES or self.next.means in FUNCTIONS
        return "*" if self.next.means == "(" or (follows_number and named) else None

    def signed(self) -> Term:
        if not (sign := self.take("-", "+")):
            return self.power()
        term = self.nested(self.signed)
        function = operator.neg if sign.means == "-" else operator.pos
        return terms.applied(function, [term], sign.start, term.end)

    def power(self) -> Term:
        term = self.atom()
        if self.next.kind == "exponent":
            self.place += 1
            return terms.arithmetic("^", term, self.value(self.last))
        return terms.arithmetic("^", term, self.nested(self.signed)) if self.take("^") else term

    def atom(self) -> Term:
        if bracket := self.take("("):
            term = self.nested(self.expression)
            self.close(bracket)
            return term._replace(start=bracket.start, end=self.last.end)
        if word := self.take("if"):
            return self.choice(word)
        token = self.next
        if token.kind in ("sign", "exponent", "end"):
            raise mistakes.no_value(token)
        self.place += 1
        return self.call(token) if token.means in FUNCTIONS else self.value(token)

    def value(self, token: Token) -> Term:
        if token.means in VARIABLES:
            return Term(VARIABLES[token.means].value, token.start, token.end)
        if token.kind != "word":
            return terms.constant(float(token.means), token.start, token.end)
        if token.means in _TRUTHS:
            return terms.constant(_TRUTHS[token.means], token.start, token.end)
        mark = token.typed.upper()
        # A small c is as likely to mean col as the third symbol.
        if mark not in set(SYMBOLS) or token.typed == "c":
            raise token.mistake(explain_unknown(token.typed))
        if mark not in self.marks:
            raise token.mistake(
                say("This set has only the symbols A to %(last)s.", last=self.marks[-1])
            )
        return terms.constant(self.marks.index(mark), token.start, token.end)

    def call(self, name: Token) -> Term:
        function = FUNCTIONS[name.means]
        if self.next.means == "(":
            parts = self.arguments()
        else:
            parts = [self.nested(self.power)] if name.typed == "√" else []
        if len(parts) < function.takes or (len(parts) > function.takes and not function.or_more):
            text = say(
                "Use %(name)s like this: %(usage)s.", name=function.name, usage=function.usage
            )
            raise FormulaError(text, name.start, self.last.end)
        return terms.applied(function.apply, parts, name.start, self.last.end)

    def arguments(self) -> list[Term]:
        bracket = self.next
        self.place += 1
        if self.take(")"):
            return []
        parts = [self.nested(self.expression)]
        while self.take(","):
            parts.append(self.nested(self.expression))
        self.close(bracket)
        return parts

    def close(self, bracket: Token) -> None:
        if self.next.kind == "end":
            raise bracket.mistake(say("This bracket is opened but never closed."))
        if not self.take(")"):
            raise mistakes.left_over(self.last, self.next)

    def choice(self, word: Token) -> Term:
        if self.list_follows():
            parts = self.arguments()
            if len(parts) != 3:
                text = say(
                    "Use %(name)s like this: %(usage)s.", name="if", usage="if(row > 3, A, B)"
                )
                raise FormulaError(text, word.start, self.last.end)
            test, yes, no = parts
        else:
            test = self.nested(self.either)
            yes = self.after("then", word)
            no = self.after("else", word)
        return terms.choice(test, yes, no, word.start, self.last.end)

    def after(self, expected: str, word: Token) -> Term:
        if not self.take(expected):
            raise word.mistake(
                say(
                    "This “if” needs its “%(word)s”, as in: if row > 3 then A else B.",
                    word=expected,
                )
            )
        return self.nested(self.expression)

    def list_follows(self) -> bool:
        """Tells a spreadsheet's `if(test, A, B)` from `if (test) then A else B`."""
        depth = 0
        for token in self.tokens[self.place :]:
            depth += (token.means == "(") - (token.means == ")")
            if depth <= 0:
                break
            if depth == 1 and token.means == ",":
                return True
        return False
