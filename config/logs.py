"""Logs hold no sign-in secret, although Django names the address of a request that fails."""

import logging
import re

# deploy/nginx.conf hides the same paths.
SECRET = re.compile(r"((?:/|%2F)(?:link|seat|join)(?:/|%2F)|\bpass=)[^\s/&'\"]+", re.IGNORECASE)


class WithoutSecrets(logging.Formatter):
    """A formatter and not a filter, so that it also sees tracebacks."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRET.sub(r"\1[hidden]", super().format(record))
