import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.db.models import QuerySet
from django.forms import model_to_dict
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.links import used_up
from classroom.identity import digest
from classroom.models.classes import LONGEST_NAME
from common.refusals import Invalid
from common.text import say
from live.writer import writes
from lti.models import Instructor, Invitation, Learner, Permit, Platform

INVITATION_LASTS = timedelta(days=7)
OWN_FIELDS = ("name", "auth_url", "token_url", "jwks_url", "audience")
LISTS = {"deployments": Permit.Kind.DEPLOYMENT, "hosts": Permit.Kind.HOST}


@writes
def add(values: Mapping[str, Any]) -> Platform:
    """`values` are a `PlatformForm`'s. Adding a registration again corrects it, and adds to its
    deployments and hosts."""
    given = {name: values[name] for name in OWN_FIELDS if values[name]}
    host = urlsplit(values["issuer"]).hostname[:LONGEST_NAME]
    platform, _ = Platform.objects.update_or_create(
        issuer=values["issuer"],
        client_id=values["client_id"],
        defaults=given,
        create_defaults={"name": host, **given},
    )
    for field, kind in LISTS.items():
        for value in values[field]:
            platform.permits.update_or_create(kind=kind, value=value, defaults={"given": True})
    return platform


@writes
def change(platform: Platform, values: Mapping[str, Any]) -> None:
    """Its courses and people stay its own, as when a Moodle moves to another address."""
    pair = {"issuer": values["issuer"], "client_id": values["client_id"]}
    if Platform.objects.filter(**pair).exclude(id=platform.id).exists():
        raise Invalid(say("Another platform here has that issuer and client ID."))
    Platform.objects.filter(id=platform.id).update(**pair, audience="")
    platform.permits.filter(given=True).delete()
    add(values)


def values_of(platform: Platform) -> dict[str, Any]:
    lists = {field: "\n".join(platform.allowed(kind)) for field, kind in LISTS.items()}
    return model_to_dict(platform) | lists


@writes
def remove(platform: Platform) -> None:
    """Classes, accounts and seats stay. A later registration of the same platform keeps knowing
    whose they are."""
    same = Platform.objects.filter(issuer=platform.issuer, jwks_url=platform.jwks_url)
    if heir := same.exclude(id=platform.id).last():
        for kind in (Instructor, Learner):
            kind.objects.filter(platform=platform).update(platform=heir)
    platform.delete()


@writes
def answer(permit_id: str, *, given: bool) -> None:
    waiting = Permit.objects.filter(id=permit_id, given=False)
    if given:
        waiting.update(given=True)
    else:
        waiting.delete()


@writes
def invite() -> str:
    """Its path, which is not stored and so can be shown only now. Only the newest works."""
    secret = secrets.token_urlsafe(24)
    Invitation.objects.all().delete()
    Invitation.objects.create(
        secret_hash=digest(secret), expires_at=timezone.now() + INVITATION_LASTS
    )
    return reverse("lti-register", args=[secret])


@writes
def cancel_invitation() -> None:
    Invitation.objects.all().delete()


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def invitation_for(secret: str) -> Invitation:
    if invitation := open_invitations().filter(secret_hash=digest(secret)).first():
        return invitation
    raise used_up()


@writes
def accept(invitation: Invitation, values: Mapping[str, Any]) -> Platform:
    """Moodle may register again under the same client id, but nobody may take over another's."""
    if not Invitation.objects.filter(id=invitation.id).delete()[0]:
        raise used_up()
    same_name = Platform.objects.filter(issuer=values["issuer"], client_id=values["client_id"])
    if same_name.exclude(jwks_url=values["jwks_url"]).exists():
        raise Invalid(say("Another platform here has that issuer and client ID."))
    return add(values)
