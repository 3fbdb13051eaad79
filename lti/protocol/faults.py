"""How a platform can let the site down, in words for a teacher."""

from common.refusals import NotOpen, Unavailable
from common.text import Text, say


class Fault(Unavailable):
    """It may pass, so the same is tried again: after at least `wait` seconds."""

    def __init__(self, text: Text, *, wait: int = 0) -> None:
        super().__init__(text)
        self.wait = wait


class Lasting(Fault):
    """Trying again is no use until somebody changes something."""

    code, status = NotOpen.code, NotOpen.status


class Gone(Lasting):
    """The platform has nothing at that address."""


def unreadable() -> Fault:
    return Fault(say("The platform’s answer cannot be read."))


def not_allowed(origin: str) -> Fault:
    return Lasting(
        say(
            "The site may not contact %(host)s. Its owner can allow that, "
            "under Learning platforms.",
            host=origin,
        )
    )
