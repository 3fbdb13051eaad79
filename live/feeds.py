"""A feed is a kind of object that people watch and act on: a class, a round, a game, a match."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

from django.utils import translation

from common.refusals import NotFound
from common.text import say
from live import receipts
from live.access import Who, require
from live.snapshots import snapshot
from live.viewers import Viewer, directory
from live.wire import Body

# Every view has an `id`, a `class_id` and a `version` that grows whenever it changes.
View: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class Action:
    """`POST {kind}/{id}/{name}`, and the socket message of type `name`."""

    name: str
    who: Who
    body: type[Body]
    # Takes the viewer, the object's id and the body. To save reading the new view afresh, it may
    # return one that it built only from rows that it holds locked.
    run: Callable[[Viewer, str, Any], View | None]


@dataclass(frozen=True)
class Feed:
    kind: str
    schema: type
    # The views of one object for many viewers, in a fixed number of queries.
    # Whoever may not see the object is left out.
    build: Callable[[str, Collection[Viewer]], Mapping[Viewer, View]]
    actions: Sequence[Action] = ()

    def views(self, object_id: str, viewers: Collection[Viewer]) -> Mapping[Viewer, View]:
        """From one snapshot, so that a version has only one content. Built once a language."""
        views: dict[Viewer, View] = {}
        with snapshot():
            for language, readers in _by_language(object_id, viewers).items():
                with translation.override(language):
                    views |= self.build(object_id, readers)
        return views

    def view(self, viewer: Viewer, object_id: str) -> View:
        view = self.views(object_id, [viewer]).get(viewer)
        if view is None:
            raise not_found()
        return view

    def perform(self, action: Action, viewer: Viewer, object_id: str, body: Body) -> View | None:
        """The one path of an action from socket or route. Call it inside a transaction."""
        if not action.who.admits(viewer):
            self.view(viewer, object_id)  # An outsider does not learn that the object exists.
            require(viewer, action.who)
        if not receipts.is_new(viewer.id, f"{self.kind}/{object_id}/{action.name}", body.key):
            return None
        view = action.run(viewer, object_id, body)
        body.before_commit()
        return view


def _by_language(object_id: str, viewers: Collection[Viewer]) -> dict[str, list[Viewer]]:
    default = cache(directory().language_of)
    groups: dict[str, list[Viewer]] = {}
    for viewer in viewers:
        groups.setdefault(viewer.language or default(object_id), []).append(viewer)
    return groups


def not_found() -> NotFound:
    return NotFound(say("There is nothing here, or it belongs to another class."))


# Filled by `live.routes.feed_router`, so that a feed never has routes without a socket.
FEEDS: dict[str, Feed] = {}
