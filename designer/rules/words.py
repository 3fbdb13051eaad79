"""The words of written rules, in English and Spanish, that grouping must take care with.

They are in lower case and without accents. A word that is missing here only makes groups smaller,
unless it is a direction or a colour on a disguised copy.
"""


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _numbered(*series: str) -> dict[str, str]:
    return {word: str(number) for words in series for number, word in enumerate(words.split())}


FILLERS = _listed(
    """the an is are it its they there theres do does and of in on at think my rule pattern
    el la los las es son esta estan hay en de del que creo mi regla patron se"""
)
# Fillers too, unless they stand for a symbol or belong to a formula.
SHORT_FILLERS = _listed("a y i")

NEGATIONS = _listed(
    """not no never none nothing nowhere neither nor non without except but unless instead
    nunca jamas ni nada ningun ninguno ninguna sin excepto salvo menos pero sino tampoco"""
)

NUMERALS = _numbered(
    "zero one two three four five six seven eight nine ten eleven twelve",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez",
)
# Not one of them may be taken for a slip of another.
AMOUNTS = _listed(
    """first second third fourth fifth sixth seventh eighth ninth tenth last half twice double
    triple odd odds even evens thirteen fourteen fifteen sixteen twenty thirty forty fifty sixty
    primer primero primera segundo segunda tercer tercero tercera cuarto cuarta quinto quinta sexto
    sexta ultimo ultima mitad doble par pares impar impares once doce trece catorce quince
    sesenta setenta"""
)

COLOURS = _listed(
    """blue orange red green purple pink yellow brown gold grey gray black white
    azul naranja rojo roja verde morado morada violeta rosa amarillo amarilla marron gris negro
    negra blanco blanca"""
)

# What a turned copy changes.
DIRECTIONS = _listed(
    """row column top bottom left right up down upper lower above below under over across along
    sideways upright horizontal horizontally vertical vertically upward downward north south east
    west rise rising fall falling tall wide flat
    fila columna arriba abajo izquierda izquierdo derecha derecho encima debajo superior inferior
    horizontalmente verticalmente norte sur este oeste sube suben baja bajan lado"""
)
# What it does not.
PLACES = _listed(
    """corner edge border middle centre center inside outside inner outer diagonal clockwise
    anticlockwise before after
    esquina borde centro medio dentro fuera interior exterior antes despues"""
)
# Said of something, so that “same colour, different shape” is not its own opposite.
COMPARISONS = _listed(
    """same different change repeat more less fewer bigger smaller increase decrease
    igual mismo misma distinto distinta diferente cambia cambian repite repiten mas mayor menor"""
)
# Each is one slip away from another that a rule may hold.
LOOKALIKES = _listed(
    "block blank stair start shade shape while write chess check round bound angle"
)
