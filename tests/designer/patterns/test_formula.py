from contextlib import suppress
from random import Random

import pytest

from common.grids import Cell
from common.refusals import Invalid
from designer.patterns.formula import (
    DEEPEST,
    EXAMPLES,
    FUNCTIONS,
    LONGEST,
    FormulaError,
    formula_grid,
)
from designer.patterns.formula.parser import parse


def value(formula):
    """In cell e2, where row is 2, col is 5 and n is 11."""
    return parse(formula, marks="ABCD").value(Cell(1, 4))


def mistake(formula):
    with pytest.raises(FormulaError) as caught:
        formula_grid(formula, symbols=4)
    return formula[caught.value.start : caught.value.end], str(caught.value.text)


def test_halves_are_rounded_down_into_three_rings():
    assert formula_grid("max(abs(row - 3.5), abs(col - 3.5))", symbols=4) == (
        "CCCCCC",
        "CBBBBC",
        "CBAABC",
        "CBAABC",
        "CBBBBC",
        "CCCCCC",
    )


@pytest.mark.parametrize(
    ("formula", "top_row"),
    [
        ("(row + col) % 3", "CABCAB"),
        ("prime(row * col + 1)", "BBABAB"),
        ("col", "BCDABC"),
        ("-col", "DCBADC"),
        ("-col / 2", "DDCCBB"),
    ],
)
def test_the_value_modulo_the_number_of_symbols_picks_the_symbol(formula, top_row):
    assert formula_grid(formula, symbols=4)[0] == top_row


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("1 + 2 * 3", 7),
        ("10 - 3 - 2", 5),
        ("2 ^ 3 ^ 2", 512),
        ("-row ** 2", -4),
        ("2 ^ -1", 0.5),
        ("0 ^ 0", 1),
        ("-7 % 3", 2),
        ("-7 // 2", -4),
        ("n", 11),
        ("1 < row < 3", 1),
        ("1 < col < 3", 0),
        ("not row = 2 or col = 5 and n > 11", 0),
        ("(row = 2) + (col = 5) + true", 3),
        ("0.1 + 0.2 = 0.3", 1),
        ("0.3 % 0.1", 0),
        ("sqrt(3) ^ 2", 3),
        ("64 ^ (1 / 3)", 4),
        ("round(2.5) + ceil(.1) + floor(1.9)", 5),
        ("min(row, col, 1) + max(row, col, n)", 12),
        ("even(row) + odd(col) + even(2.5) + odd(2.5)", 2),
        ("prime(1) + prime(2) + prime(49) + prime(2.5) + prime(-3)", 1),
        ("square(36) + square(35) + square(-4)", 1),
        ("gcd(12, 18)", 6),
        ("digitsum(-987)", 24),
        ("fib(n) + fib(0)", 89),
        ("choose(col, row) + choose(row, col) + choose(0, 0)", 11),
        ("pick(col, 10, 20, 30)", 20),
    ],
)
def test_sums_come_out_as_at_school(formula, expected):
    assert value(formula) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("ROW × Col", 10),
        ("row x column", 10),
        ("2X3", 6),
        ("10 ÷ row − 1", 4),
        ("row times col plus 1", 11),
        ("n mod 4", 3),
        ("2row + 3(col - 1)", 16),
        ("(row + 1)(col + 1)", 18),
        ("row² + row³", 12),
        ("√9 + √(col - 1)", 5),
        ("[row + {1}] * 2", 6),
        ("=MAX(row; col)", 5),
        ("row ≤ 2 && col <> 4 && n => 11", 1),
        ("row is not 3", 1),
        ("\N{FULLWIDTH DIGIT TWO}\N{FULLWIDTH PLUS SIGN}\N{NO-BREAK SPACE}row\n", 4),
        ("If row = 2 Then D Else a", 3),
        ("if (row) + 1 > 5 then 7 else if max(row, col) = 5 then [C] else 9", 2),
        ("if(row > 3, 7, if(col > 3, 8, 9))", 8),
        ("7 if row == 2 else 8", 7),
        ("1 + if row = 2 then 1 else 5", 2),
    ],
)
def test_what_children_type_is_understood(formula, expected):
    assert value(formula) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("max(row*0,5; col*0,5)", 2.5),
        ("if(row > 1,5; 0,25; 7)", 0.25),
        ("if(row > 1,5, 4, 7)", 4),
        ("if (row > 2,5) then 1 else 9", 9),
        ("row - 3,5", -1.5),
        ("max(abs(row - 3,5), abs(col - 4,5))", 1.5),
        ("n mod (1,5)", 0.5),
        ("mod(n, 1,5)", 0.5),
        ("max(row; gcd(12,18))", 6),
        ("if(row>3,1,0)", 0),
        ("min(row+1,5)", 3),
        ("max(row,3,4)", 4),
        ("pick(row, 0,1)", 1),
        ("pick(row, 4,5,6)", 5),
        ("pick(row; 4,5,6)", 5),
    ],
)
def test_a_comma_is_decimal_where_it_can_be_nothing_else(formula, expected):
    assert value(formula) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("row\N{MODIFIER LETTER CIRCUMFLEX ACCENT}2", 4),
        ("row⁴ + row¹⁰ + row⁻¹", 1040.5),
        ("2ⁿ", 2048),
        ("row + ٢", 4),
        ("max(row، \u06f1\u06f2\u066b\u06f5) \u066a ३", 0.5),
        ("row\u30fc1", 1),
        ("ｍａｘ\uff08row、３。５\uff09", 3.5),  # noqa: RUF001
        ("\u200frow * 1½ + ¼", 3.25),
        ("mod(n, 4) + MOD(col; 3) mod (4)", 5),
        ("pow(row, 3) + POWER(row; 2)", 12),
    ],
)
def test_other_keyboards_and_habits_are_understood(formula, expected):
    assert value(formula) == expected


@pytest.mark.parametrize(
    "formula", ["if row = 2 then 1 else 1 / (row - 2)", "row = 2 or 1 / (row - 2) > 0"]
)
def test_a_condition_can_guard_a_division(formula):
    assert value(formula) == 1


@pytest.mark.parametrize(
    ("formula", "pointed_at", "words"),
    [
        ("", "", "Type a formula"),
        ("row +", "+", "missing after “+”"),
        ("row + * 2", "*", "missing before “*”"),
        ("2 * (row + 1", "(", "never closed"),
        ("row + 1)", ")", "never opened"),
        ("1 + row col", "row col", "missing between “row” and “col”"),
        ("row + colum", "colum", "Did you mean “column”?"),
        ("row + banana", "banana", "do not know “banana”"),
        ("x + y", "x", "Write row"),
        ("2x + 1", "x", "Write row"),
        ("row + c", "c", "capital C"),
        ("row + E", "E", "A to D"),
        ("row - 3, 5", ",", "decimals with a dot"),
        ("max(row*0,5, col*0,5)", "0,5", "decimal comma? Then write 0.5."),
        ("max(row*1,5,col)", "1,5", "decimal comma"),
        ("min(row + 2,5, col)", "2,5", "decimal comma"),
        ("pick(col / 2,5, A, B)", "2,5", "decimal comma"),
        ("n * 1,000", "1,000", "decimal comma"),
        ("²row", "²", "missing before"),
        ("mod(row)", "mod(row)", "mod(n, 5)"),
        ("|row - 3|", "|", "abs(row - 3)"),
        ("row > 3 ? 1 : 2", "?", "if row > 3 then"),
        ("row = 1 or 2", "2", "row = 1 or row = 2"),
        ("if row > 3 then A", "if", "needs its “else”"),
        ("if row > 3 A else B", "if", "needs its “then”"),
        ("if(row > 3, A)", "if(row > 3, A)", "if(row > 3, A, B)"),
        ("1 + max(row)", "max(row)", "max(row, col)"),
        ("abs row", "abs", "abs(row - col)"),
        ("row!", "!", "cannot stand here"),
        ("row + 😀", "😀", "no meaning"),
        ("row.real", ".", "inside a number"),
        ("__import__(os)", "__import__", "do not know"),
        ("1 + 6 / (row - 3)", "6 / (row - 3)", "by zero. It happens in cell a3, where row is 3"),
        ("row % (col - 2)", "row % (col - 2)", "by zero. It happens in cell b1"),
        ("0 ^ -1", "0 ^ -1", "by zero"),
        ("sqrt(4 - col)", "sqrt(4 - col)", "no square root. It happens in cell e1"),
        ("(-8) ^ 0.5", "(-8) ^ 0.5", "whole power"),
        ("gcd(row / 2, 4)", "gcd(row / 2, 4)", "whole number, not 0.5"),
        ("fib(-1)", "fib(-1)", "0 or more"),
    ],
)
def test_a_mistake_is_pointed_at_in_plain_words(formula, pointed_at, words):
    part, sentence = mistake(formula)
    assert part == pointed_at
    assert words in sentence


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("9**9**9", "15 digits"),
        ("0.5 ^ -99999999999", "15 digits"),
        ("10 ^ 15", "15 digits"),
        ("9" * 199, "15 digits"),
        ("99999999 * 99999999", "15 digits"),
        ("fib(10 ^ 14)", "15 digits"),
        ("choose(10 ^ 14, 10 ^ 13)", "15 digits"),
        ("prime(10 ^ 14 + 31)", "a million"),
        ("(" * 99 + "1" + ")" * 99, "The most is 20"),
        ("-" * 199 + "1", "The most is 20"),
        ("!" * 199 + "1", "The most is 20"),
        ("1^" * 99 + "1", "The most is 20"),
        ("√" * 199 + "1", "The most is 20"),
        ("if " * 60 + "1", "The most is 20"),
        ("1+" * 5000, "200 characters"),
    ],
    ids=lambda text: text[:12],
)
def test_runaway_formulas_are_refused(formula, words):
    assert words in mistake(formula)[1]


def test_formulas_right_at_the_limits_work():
    assert value("abs(" * DEEPEST + "row" + ")" * DEEPEST) == 2
    assert value(("+1" * LONGEST)[:LONGEST]) == LONGEST // 2
    assert value("999999999999999 % 10") == 9


def test_the_number_of_symbols_is_checked():
    with pytest.raises(Invalid, match="2 to 6"):
        formula_grid("row", symbols=0)


@pytest.mark.parametrize("symbols", range(2, 7))
def test_everything_offered_to_click_makes_a_pattern(symbols):
    for formula in [e.formula for e in EXAMPLES] + [f.usage for f in FUNCTIONS.values()]:
        assert len(set("".join(formula_grid(formula, symbols=symbols)))) > 1, formula


def test_any_jumble_of_tokens_gives_a_grid_or_a_place_to_point_at():
    rng = Random(1)
    values = ["row", "col", "0", "2", "0.5", "99999", "B", "-3", "(row - 3)", "(", "if", "√", "x"]
    values += ["0,5", "1,2,3", "max(1,5", "½,2", "ⁿ"]
    values += [f"{name}({inside})" for name in FUNCTIONS for inside in ("3 - n / 2", "n, row")]
    signs = ["+", "-", "*", "/", "//", "%", "^", "=", "<", ")", ",", "or", "then", "else", "²", ""]
    grids = []
    for _ in range(1500):
        parts = [rng.choice(signs if i % 2 else values) for i in range(rng.randint(1, 7))]
        with suppress(FormulaError):
            grids.append(formula_grid(" ".join(parts), symbols=4))
            continue
        assert mistake(" ".join(parts))[0]
    assert len(grids) > 100
