"""Ids that cannot be guessed or counted."""

import secrets
from typing import Annotated

from django.urls import register_converter
from django.urls.converters import StringConverter
from pydantic import StringConstraints

LENGTH = 16
ALPHABET = "abcdefghijklmnopqrstuvwxyz234567"
PATTERN = f"[a-z2-7]{{{LENGTH}}}"

Id = Annotated[str, StringConstraints(max_length=64, pattern=r"^[\w-]+$")]


def new_id() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


class IdConverter(StringConverter):
    regex = PATTERN


register_converter(IdConverter, "id")
