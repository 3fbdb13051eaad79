"""Everything that speaks to a platform, through PyLTI1p3next.

That takes a quarter of a second to load, which a site without a platform is spared: write
`protocol.handshake`, and the module is imported when it is first used.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = ["deep_links", "handshake", "registering", "services", "tool"]

if TYPE_CHECKING:
    from lti.protocol import deep_links, handshake, registering, services, tool
else:

    def __getattr__(name: str) -> ModuleType:
        if name not in __all__:
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
