import pytest
from hypothesis import given
from hypothesis import strategies as st

from designer.rules.disguise import Disguise
from designer.rules.like_answers import Answer, like_answers


def named(names):
    return dict(zip("ABCDEF", names.split(), strict=True))


SHAPES = named("circle triangle square star cross diamond")
FORMAS = named("círculo triángulo cuadrado estrella cruz rombo")
LETTERS, DIGITS = named("A B C D E F"), named("0 1 2 3 4 5")
TURNED, SWAPPED = Disguise(quarters=1), Disguise(shuffle="BACDEF")


def grouped(texts, names=SHAPES):
    return [group.answers for group in like_answers([Answer(text) for text in texts], names)]


@pytest.mark.parametrize(
    ("names", "texts"),
    [
        (
            SHAPES,
            ["Diagonal stripes.", "diagonal STRIPES!!", "diagnal stripes", "stripes, diagonal"],
        ),
        (SHAPES, ["I think it's a mirror", "mirror", "miror", "The pattern is a mirorr"]),
        (SHAPES, ["[A] in the corners", "circles in corners", "the corners are circels"]),
        (SHAPES, ["it doesn’t repeat", "It does not repeat.", "doesnt repeat"]),
        (SHAPES, ["every two rows", "Every 2 rows"]),
        (SHAPES, ["zig-zag", "zig zag"]),
        (FORMAS, ["Las cruces están en las esquinas", "[E] en esquinas", "cruz esqinas"]),
        (FORMAS, ["Es simétrico", "simetrico"]),
        (LETTERS, ["A then B", "[A] then [B]", "a, then b"]),
    ],
)
def test_these_are_alike(names, texts):
    assert len(grouped(texts, names)) == 1


@pytest.mark.parametrize(
    ("names", "texts"),
    [
        (SHAPES, ["it repeats", "it doesn't repeat", "it never repeats", "now it repeats"]),
        (SHAPES, ["symmetric", "asymmetric", "not symmetric", "non-symmetric"]),
        (SHAPES, ["three rows", "there rows", "2 rows", "row 2", "23 rows", "2.3 rows"]),
        (SHAPES, ["eight", "eighth", "sixty", "sixth", "even", "seven", "uneven", "once", "11"]),
        (SHAPES, ["[A] first", "[B] first", "stars", "starts", "stairs", "cross", "across"]),
        (SHAPES, ["stars above circles", "circles above stars", "circles below stars"]),
        (SHAPES, ["rows change, columns repeat", "rows repeat, columns change"]),
        (SHAPES, ["same colour different size", "different colour same size"]),
        (SHAPES, ["stripes not dots", "dots not stripes"]),
        (SHAPES, ["x+y", "x-y", "y-x", "x*y", "x=y", "x!=y", "x≠y+1", "(x+y)*2", "x+y*2"]),
        (SHAPES, ["a1 is odd", "a2 is odd", "b1 is odd", "blocks", "black", "🔵", "🔴"]),
        (SHAPES, ["重复的图案是这样", "不重复的图案是这样"]),
        (FORMAS, ["se repite", "no se repite", "filas pares", "filas impares"]),
        (LETTERS, ["A in the corners", "B in the corners", "in the corners"]),
        (DIGITS, ["0 then 1", "1 then 0", "[A] then [C]"]),
    ],
)
def test_no_two_of_these_are(names, texts):
    assert len(grouped(texts, names)) == len(texts)


def test_the_largest_group_and_its_commonest_wording_come_first():
    assert grouped(["rings", "miror", "Mirror", "Mirror"]) == [(2, 3, 1), (0,)]


@pytest.mark.parametrize(
    ("text", "apart"),
    [
        ("A spiral", []),
        ("The rows repeat", [TURNED]),
        ("Circles in the corners", [SWAPPED]),
        ("Stars in the corners", []),
        ("Blue in the middle", [SWAPPED]),
        ("[A] on the left", [TURNED, SWAPPED]),
    ],
)
def test_the_same_words_about_another_copy_are_apart_if_it_changes_them(text, apart):
    for disguise in (TURNED, SWAPPED):
        groups = like_answers([Answer(text), Answer(text, disguise)], SHAPES)
        assert len(groups) == 1 + (disguise in apart)
        assert groups[0].is_about_copy == (text != "A spiral")


@given(st.lists(st.text(max_size=30), max_size=8), st.sampled_from([SHAPES, LETTERS, DIGITS]))
def test_every_answer_is_in_one_group_with_its_twin(texts, names):
    groups = grouped(texts * 2, names)
    assert sorted(place for group in groups for place in group) == list(range(2 * len(texts)))
    assert all(
        (place + len(texts)) % (2 * len(texts)) in group for group in groups for place in group
    )
