"""Names that tell nobody who is meant."""

import random
from collections.abc import Collection

from django.utils.translation import gettext, gettext_noop

ANIMALS = (
    *(gettext_noop("Otter"), gettext_noop("Falcon"), gettext_noop("Panda"), gettext_noop("Lynx")),
    *(gettext_noop("Heron"), gettext_noop("Koala"), gettext_noop("Tiger"), gettext_noop("Gecko")),
    *(gettext_noop("Dolphin"), gettext_noop("Owl"), gettext_noop("Fox"), gettext_noop("Puffin")),
    *(gettext_noop("Badger"), gettext_noop("Zebra"), gettext_noop("Lemur"), gettext_noop("Wolf")),
)


def new_aliases(count: int, *, taken: Collection[str]) -> list[str]:
    """Such as "Otter 7". The number says nothing of who joined when."""
    numbers = range(2, 10 + (len(taken) + count) // len(ANIMALS))  # Always more than are needed.
    choices = {f"{animal} {number}" for animal in ANIMALS for number in numbers}
    return random.sample(list(choices.difference(taken)), count)


def translated(alias: str) -> str:
    animal, _, number = alias.partition(" ")
    return f"{gettext(animal)} {number}" if animal in ANIMALS else alias
