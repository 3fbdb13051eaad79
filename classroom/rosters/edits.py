"""What the teacher changes, entry by entry, on the preview."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from classroom.rosters.limits import MAX_NAME
from classroom.rosters.roster import ID_ROLES, Listed, Roster, Skipped
from common import typed
from common.text import say


@dataclass(frozen=True)
class Edit:
    name: str = ""
    taken: bool | None = None


def edited(roster: Roster, edits: Mapping[str, Edit]) -> Roster:
    """`edits` are by `Listed.place`. Those who are taken in come last, and share nobody's id."""
    students: list[Listed] = []
    skipped: list[Skipped] = []
    held = {(role, each.ids.bare(role)) for each in roster.students for role in ID_ROLES}
    entries = [(each, None) for each in roster.students]
    for entry, reason in [*entries, *((each.listed, each.reason) for each in roster.skipped)]:
        edit, listed = edits.get(entry.place, Edit()), entry
        if name := typed.one_line(edit.name, longest=MAX_NAME):
            listed = replace(listed, name=name, read_as=listed.name or name, doubt=None)
        if not (reason is None if edit.taken is None else edit.taken):
            skipped.append(Skipped(listed, reason or say("You left this out.")))
        elif not listed.name:
            skipped.append(Skipped(listed, say("Type a name.")))
        elif reason:
            own = {(role, listed.ids.bare(role)) for role in ID_ROLES}
            ids = replace(listed.ids, **{role.value: "" for role, _ in own & held})
            students.append(replace(listed, ids=ids, doubt=None))
            held |= own
        else:
            students.append(listed)
    return replace(roster, students=tuple(students), skipped=tuple(skipped))
