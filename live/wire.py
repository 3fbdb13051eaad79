"""JSON as it crosses the network, for routes and sockets alike."""

import logging
from typing import Annotated, Any, TypeVar

import orjson
from django.db import DatabaseError, InterfaceError
from django.utils import translation
from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationError
from typing_extensions import TypedDict

from common import typed
from common.refusals import Invalid, Refusal, TooLarge, Unavailable
from common.text import Text, isolated, say
from live.limits import DEEPEST_NESTING, LARGEST_MESSAGE, LONGEST_KEY
from live.outages import RedisError

logger = logging.getLogger(__name__)

DATABASE_FAULTS = (DatabaseError, InterfaceError, RedisError)


class Body(BaseModel):
    """What a POST carries. Unknown fields are ignored; known ones must have the right type."""

    model_config = ConfigDict(strict=True)

    key: Annotated[str, StringConstraints(max_length=LONGEST_KEY, pattern=r"^[^\x00]*$")] | None = (
        None
    )

    def before_commit(self) -> None:
        """Called once its action has run. A refusal raised here undoes the action."""


def one_line(longest: int) -> AfterValidator:
    """For a field of typed text, so that it is measured and tidied before the writer sees it."""
    return AfterValidator(lambda text: typed.one_line(text, longest=longest))


class RefusalView(TypedDict):
    error: str
    message: str


B = TypeVar("B", bound=Body)


def decode(data: bytes | str) -> dict[str, Any]:
    if len(data) > LARGEST_MESSAGE:
        raise too_large()
    try:
        message = orjson.loads(data or "{}")
    except orjson.JSONDecodeError:
        raise Invalid(say("That is not valid JSON.")) from None
    if not isinstance(message, dict):
        raise Invalid(say("Send a JSON object, in curly brackets."))
    if _deeper_than(DEEPEST_NESTING, message):
        raise Invalid(say("JSON may nest %(limit)s levels deep at most.", limit=DEEPEST_NESTING))
    return message


def too_large() -> TooLarge:
    return TooLarge(say("A message may be %(limit)s KB at most.", limit=LARGEST_MESSAGE // 1024))


def _deeper_than(levels: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(levels - 1, child) for child in children)


def parse(body: type[B], message: dict[str, Any]) -> B:
    try:
        return body.model_validate(message)
    except ValidationError as error:
        first = error.errors()[0]
        raise invalid_field(first["loc"], first["msg"]) from None


def invalid_field(place: tuple[int | str, ...], problem: str) -> Invalid:
    field = ".".join(map(str, place))[:60] or "body"
    return Invalid(say("Check “%(field)s”: %(problem)s.", field=field, problem=problem))


def unavailable(fault: Exception) -> Unavailable:
    logger.error("The database failed: %s", fault)
    return Unavailable(say("The site could not save that just now. Try again in a moment."))


def translate(text: Text) -> str:
    """In the active language."""
    return text.render(translation, isolate)


def isolate(value: object) -> str:
    """A name or a signed number, to stand in a sentence of the active language."""
    return isolated(value, right_to_left=translation.get_language_bidi())


def refusal_view(refusal: Refusal) -> RefusalView:
    return {"error": refusal.code, "message": translate(refusal.text)}
