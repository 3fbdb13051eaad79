"""The cache of the shared mode."""

from functools import cached_property
from typing import ClassVar

from django.core.cache.backends import redis


class RedisCache(redis.RedisCache):
    """One pool for the process, where Django's own would make one for each thread."""

    _client: ClassVar[redis.RedisCacheClient | None] = None

    @cached_property
    def _cache(self) -> redis.RedisCacheClient:
        RedisCache._client = RedisCache._client or super()._cache
        return RedisCache._client
