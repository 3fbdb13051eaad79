"""What every projector page tells a latecomer."""

from typing import NamedTuple

from django import template
from django.http import HttpRequest
from django.utils.safestring import SafeString

from classroom import addresses
from classroom.joining import passes
from classroom.models import Classroom

register = template.Library()


class WayIn(NamedTuple):
    address: str  # As it is typed.
    qr_code: SafeString


@register.simple_tag
def way_in(request: HttpRequest, classroom: Classroom) -> WayIn:
    address = addresses.for_students(request)
    qr_code = addresses.qr_code(address + passes.join_path(classroom))
    return WayIn(address.removeprefix("http://"), qr_code)
