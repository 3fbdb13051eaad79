"""Every view that anyone has of a class, and the promise that its version makes."""

import orjson

import config.api  # noqa: F401  It fills FEEDS.
from classroom.models import Student
from live.feeds import FEEDS


def object_ids(classroom):
    """For each feed, oldest first."""
    activities = list(classroom.activities.values_list("kind", "id", "state"))
    return {
        "classes": [classroom.id],
        "tables": [classroom.id],
        "overviews": [classroom.id],
        "rounds": [id for kind, id, _ in activities if kind == "round"],
        "debriefs": [id for kind, id, _ in activities if kind == "round"],
        "polls": list(classroom.rounds.filter(mode="together").values_list("id", flat=True)),
        "games": [id for kind, id, _ in activities if kind == "game"],
        "matches": [id for kind, id, _ in activities if kind == "match"],
    }


class Views:
    def __init__(self, classroom, teacher):
        self.classroom, self.teacher = classroom, teacher
        self.students = []
        self._now = {}
        self._last = {}  # Also those that are out of sight just now.

    def look(self):
        """Read them all afresh. Answers with those that came, went or changed."""
        people = Student.objects.filter(classroom=self.classroom).exclude(status="bot")
        self.classroom.refresh_from_db()
        self.students = list(people.select_related("classroom").order_by("joined_at"))
        viewers = [self.teacher, self.teacher.as_projector()]
        viewers += [student.as_viewer() for student in self.students if not student.is_removed]
        before, self._now = self._now, {}
        ids = object_ids(self.classroom)
        for kind, feed in FEEDS.items():
            for id in ids[kind]:
                for viewer, view in feed.views(id, viewers).items():
                    self._now[_key(kind, id, viewer)] = self.note(kind, viewer, view)
        return [key for key in before | self._now if before.get(key) != self._now.get(key)]

    def note(self, kind, viewer, view):
        view = orjson.loads(orjson.dumps(view))
        key = _key(kind, view["id"], viewer)
        last = self._last.get(key, view)
        if view != last:
            changes = {
                field: (last.get(field), view.get(field))
                for field in last | view
                if last.get(field) != view.get(field)
            }
            assert view["version"] > last["version"], f"No higher version for {key}: {changes}"
        self._last[key] = view
        return view

    def of(self, kind):
        """The teacher's, oldest first."""
        return [view for key, view in self._now.items() if key == _key(kind, key[1], self.teacher)]

    def seen_by(self, student_id, kind, id):
        return self._now.get((kind, id, student_id, False))


def _key(kind, id, viewer):
    return kind, id, viewer.id, viewer.is_staff and not viewer.is_teacher
