"""What is raised while Redis is away."""

from typing import TYPE_CHECKING

from django.conf import settings

__all__ = ["RedisError"]

if TYPE_CHECKING or not settings.EMBEDDED:
    from redis import RedisError
else:

    class RedisError(Exception):
        """Nothing raises it. The embedded mode is spared loading the library."""
