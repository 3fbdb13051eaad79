"""Names that tell nobody who is meant."""

import random
from collections.abc import Collection
from itertools import count

from django.utils.translation import gettext, gettext_noop

ANIMALS = (
    *(gettext_noop("Otter"), gettext_noop("Falcon"), gettext_noop("Panda"), gettext_noop("Lynx")),
    *(gettext_noop("Heron"), gettext_noop("Koala"), gettext_noop("Tiger"), gettext_noop("Gecko")),
    *(gettext_noop("Dolphin"), gettext_noop("Owl"), gettext_noop("Fox"), gettext_noop("Puffin")),
    *(gettext_noop("Badger"), gettext_noop("Zebra"), gettext_noop("Lemur"), gettext_noop("Wolf")),
)


def new_alias(*, taken: Collection[str]) -> str:
    """Such as "Otter 7", in the active language. The number says nothing of who joined when."""
    for highest in count(9, 10):
        choices = {f"{gettext(a)} {n}" for a in ANIMALS for n in range(2, highest + 1)} - set(taken)
        if choices:
            break
    return random.choice(sorted(choices))
