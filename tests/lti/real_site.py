"""A platform beside a real site, and its people's browsers."""

from contextlib import contextmanager
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx

from tests.lti.platform import Click, Platform
from tests.site import NO_REUSE


@contextmanager
def platform_for(site, address=None, *, registered=True):
    """`address` is the site's, as browsers know it."""
    platform = Platform(site=address or site.url)
    platform.get_registration().set_tool_key_set_url(f"{site.url}/lti/jwks/")
    try:
        if registered:
            site.command("lti_platform", "add", *platform.flags)
        yield platform
    finally:
        platform.close()


def course_page(platform, person, target="tool", **about):
    """It opens the link at once: in its frame, or with `_self` in its own place."""
    login = platform.login_url(Click(person, **about))
    return f"{platform.url}/course?{urlencode({'login': login, 'target': target})}"


def launched(site, platform, person):
    """A client that is signed in, and posts forms as a page would."""
    client = httpx.Client(base_url=site.url, timeout=30, trust_env=False, limits=NO_REUSE)
    onward = client.get(platform.login_url(Click(person))).headers["Location"]
    form = platform.launch_form(dict(parse_qsl(urlsplit(onward).query)))
    client.post(form.pop("launch_url"), data=form, follow_redirects=True).raise_for_status()
    client.headers["X-CSRFToken"] = client.cookies["csrftoken"]
    return client
