"""The ways in which a request is turned down. A refusal changes nothing."""

from typing import ClassVar

from common.text import Text


class Refusal(Exception):
    code: ClassVar[str]
    status: ClassVar[int]

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class Invalid(Refusal):
    """Malformed, or against the rules whenever it is sent."""

    code = "invalid"
    status = 400


class Unauthenticated(Refusal):
    code = "unauthenticated"
    status = 401


class Forbidden(Refusal):
    code = "forbidden"
    status = 403


class NotFound(Refusal):
    """Also for what belongs to another class, so that its existence is not given away."""

    code = "not_found"
    status = 404


class Stale(Refusal):
    """Made on a view that has since changed."""

    code = "stale"
    status = 409


class NotOpen(Refusal):
    """Well formed, but not allowed now."""

    code = "not_open"
    status = 409


class TooLarge(Refusal):
    code = "too_large"
    status = 413


class Throttled(Refusal):
    code = "throttled"
    status = 429


class Unavailable(Refusal):
    """The site could not save the action, which may be sent again."""

    code = "unavailable"
    status = 503
