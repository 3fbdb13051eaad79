"""The few pages that a platform may show in a frame. None has a sign-in or a button that acts
on this site, so there is nothing to trick anyone into pressing."""

from collections.abc import Collection, Mapping
from typing import Any

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.views.decorators.clickjacking import xframe_options_exempt


def render_framed(
    request: HttpRequest,
    template: str,
    context: Mapping[str, Any],
    *,
    status: int = 200,
    only: Collection[str] = (),
) -> HttpResponseBase:
    """With `only`, just those origins may frame the page, and its forms go to them."""
    policy = {"frame-ancestors": sorted(only) or ["*"], "form-action": sorted(only) or ["'self'"]}

    @xframe_options_exempt
    @csp_replace(policy)
    def page(_: HttpRequest) -> HttpResponseBase:
        # Where the platform opened a window instead, its answer must reach the opener.
        headers = {"Cross-Origin-Opener-Policy": "unsafe-none"}
        return HttpResponse(render_to_string(template, context), status=status, headers=headers)

    framed: HttpResponseBase = page(request)
    return framed
