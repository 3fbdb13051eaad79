"""The cache of the shared mode."""

from functools import cached_property
from typing import ClassVar

from django.core.cache.backends import redis


class RedisCache(redis.RedisCache):
    """Keeps its connections. Under ASGI, Django's own would open new ones for every request."""

    _client: ClassVar[redis.RedisCacheClient | None] = None

    @cached_property
    def _cache(self) -> redis.RedisCacheClient:
        RedisCache._client = RedisCache._client or super()._cache
        return RedisCache._client
