"""The site as a platform knows it: its key, and its side of a registration."""

from functools import lru_cache
from typing import Any

from cryptography.hazmat.primitives import serialization
from pylti1p3.dynamic_registration import generate_key_pair
from pylti1p3.registration import Registration

from live.writer import writes
from lti.models import Key, Platform

KEY_BITS = 2048


def public_keys() -> dict[str, Any]:
    return {"keys": [Registration.get_jwk(_pair(_private_pem())[1])]}


def registration(platform: Platform) -> Registration:
    """Enough to check what the platform sends."""
    return (
        Registration()
        .set_issuer(platform.issuer)
        .set_client_id(platform.client_id)
        .set_auth_login_url(platform.auth_url)
        .set_auth_token_url(platform.token_url)
        .set_auth_audience(platform.audience)
        .set_key_set_url(platform.jwks_url)
    )


def signing_registration(platform: Platform) -> Registration:
    private, public = _pair(_private_pem())
    return registration(platform).set_tool_private_key(private).set_tool_public_key(public)


def _private_pem() -> str:
    """Made when first wanted, which may be by a platform that is still being set up."""
    key = Key.objects.first() or _keep(generate_key_pair(KEY_BITS)[0])
    return key.private


@writes
def _keep(private: str) -> Key:
    return Key.objects.get_or_create(id=1, defaults={"private": private})[0]


@lru_cache(maxsize=1)
def _pair(pem: str) -> tuple[Any, str]:
    """The private key is loaded here once. Given as text, it would be checked at each signing."""
    private = serialization.load_pem_private_key(pem.encode(), password=None)
    public = private.public_key().public_bytes(
        serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    return private, public.decode()
