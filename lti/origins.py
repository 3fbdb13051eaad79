"""The scheme, host and port of an address, by which the owner says whom the site may contact."""

import re
from urllib.parse import urlsplit

LONGEST_ADDRESS = 1000
_PORTS = {"http": 80, "https": 443}
_HOST = re.compile(r"[a-z\d_.-]{1,200}|[a-f\d:]{2,45}", re.ASCII)


def origin_of(address: str) -> str:
    """Such as `https://moodle.school.example`. Empty for what is no plain web address."""
    if len(address) > LONGEST_ADDRESS or not address.isprintable() or re.search(r"[ \\]", address):
        return ""
    try:
        parts = urlsplit(address)
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return ""
    if parts.scheme not in _PORTS or "@" in parts.netloc or not _HOST.fullmatch(host):
        return ""
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    return origin if port in (None, _PORTS[parts.scheme]) else f"{origin}:{port}"
