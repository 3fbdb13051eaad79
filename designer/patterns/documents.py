"""Versioned JSON files, however they were saved. A refusal names the cause."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from common.refusals import Invalid, TooLarge
from common.text import Text, say


@dataclass(frozen=True, kw_only=True)
class Format:
    name: str
    version: int
    largest: int  # In bytes.
    too_large: Text
    foreign: Text  # For a file of another kind.

    def stamp(self, content: Mapping[str, Any]) -> dict[str, Any]:
        return {"format": self.name, "version": self.version, **content}

    def write(self, content: Mapping[str, Any]) -> bytes:
        """UTF-8, with each row of a grid on its own line, so that the file shows the picture."""
        data = (json.dumps(self.stamp(content), ensure_ascii=False, indent=2) + "\n").encode()
        self._check_size(data)  # So that every export can be read.
        return data

    def read(self, data: bytes) -> dict[str, Any]:
        document = self._parse(data)
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise Invalid(self.foreign)
        version = document.get("version")
        if type(version) is not int or version < 1:
            raise Invalid(say("The file does not say which version of the format it uses."))
        if version > self.version:
            raise Invalid(
                say(
                    "This file comes from a newer Pattern Room (file version %(version)s). "
                    "Ask whoever runs this site to update it.",
                    version=str(version)[:12],
                )
            )
        return document

    def _parse(self, data: bytes) -> object:
        self._check_size(data)
        text = _decoded(data)
        if not text.strip():
            raise Invalid(say("The file is empty."))
        if not text.lstrip().startswith("{"):
            raise Invalid(self.foreign)
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as fault:
            raise Invalid(
                say(
                    "The file is damaged or cut short at line %(line)s, column %(column)s.",
                    line=fault.lineno,
                    column=fault.colno,
                )
            ) from None
        except (RecursionError, ValueError):  # Endless nesting, or thousands of digits.
            raise Invalid(self.foreign) from None

    def _check_size(self, data: bytes) -> None:
        if len(data) > self.largest:
            raise TooLarge(self.too_large)


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # Notepad's “ANSI”. Broken UTF-16 is left to fail as JSON, which names the place.
        return data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
