"""Bringing each section of a class list into a class of its own.

A section goes to the teacher's class of the name that they give it, which is made if they have
none. So sending the list twice, or again next week, doubles no class and no student.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from django.db.models import Q

from classroom import lookups, rosters
from classroom.class_settings import editing
from classroom.joining import seats
from classroom.lessons.running import make_class
from classroom.models import Classroom, Student, Teacher
from classroom.models.classes import LONGEST_NAME
from classroom.students import importing
from common import typed
from common.refusals import Invalid
from common.text import say
from live.viewers import Viewer
from live.writer import writes

NO_SECTION = ""
INHERITED = (
    *("time_zone", "language", "shown", "aliases", "designer_points_count"),
    *("paces_reveals", "approves_newcomers", "free_play", "age"),
)


@dataclass(frozen=True)
class Offer:
    """It is of the list as it was read, so that no edit adds or removes a section."""

    MOST_SECTIONS: ClassVar[int] = 20

    origin: Classroom  # Where the import began.
    sections: rosters.Sections
    suggested: dict[str, str]  # A class's name for each section, and perhaps for `NO_SECTION`.
    classes: dict[str, Classroom]  # The teacher's, by `_key`.

    @property
    def is_possible(self) -> bool:
        return len(self.sections) <= self.MOST_SECTIONS

    @property
    def is_familiar(self) -> bool:
        """Whether most of its sections have a class already."""
        known = [each for each in self.sections.names if _key(self.suggested[each]) in self.classes]
        return 2 * len(known) > len(self.sections)


@dataclass(frozen=True)
class Target:
    name: str
    classroom: Classroom | None  # None is still to be made.
    roster: rosters.Roster
    plan: rosters.Plan

    @property
    def renames(self) -> bool:
        return self.classroom is not None and _key(self.classroom.name) != _key(self.name)


@dataclass(frozen=True)
class Row:
    section: str
    name: str
    size: int
    target: Target | None


@dataclass(frozen=True)
class Split:
    origin: Classroom
    rows: list[Row]
    targets: list[Target]
    skipped: tuple[rosters.Skipped, ...]
    left_out: dict[str, rosters.Listed]  # By place, those whose section has no class.

    @property
    def passes_by(self) -> bool:
        """Whether nobody goes to the class where the import began."""
        return all(each.classroom != self.origin for each in self.targets)

    @property
    def in_several(self) -> int:
        places = Counter(listed.place for each in self.targets for listed in each.roster.students)
        return sum(count > 1 for count in places.values())

    @property
    def as_one(self) -> rosters.Plan:
        plans, reason = [each.plan for each in self.targets], say("Their section is left out.")
        return rosters.Plan(
            tuple(new for each in plans for new in each.new),
            tuple(matched for each in plans for matched in each.matched),
            (*self.skipped, *(rosters.Skipped(each, reason) for each in self.left_out.values())),
            tuple(unlisted for each in plans for unlisted in each.unlisted),
        )

    def check(self) -> None:
        if not self.targets:
            raise Invalid(say("Every section is left out. Name a class for at least one."))
        for each in self.targets:
            has = each.classroom.students.count() if each.classroom else 0
            seats.check_room(has + len(each.plan.new))


def offer(teacher: Viewer, origin: Classroom, roster: rosters.Roster) -> Offer | None:
    sections = rosters.Sections(roster.students)
    if len(sections) < 2 or origin.sample:
        return None
    taught = _taught(teacher, origin)
    homes = _homes(sections, roster, taught)
    classes = _by_name([*homes.values(), *taught])
    suggested = {
        section: homes[section].name if section in homes else _shortened(section)
        for section in sections.names
    }
    if not all(sections.of(each.ids.section) for each in roster.students):
        suggested[NO_SECTION] = homes.get(NO_SECTION, origin).name
    return Offer(origin, sections, suggested, classes)


def _taught(teacher: Viewer, origin: Classroom) -> list[Classroom]:
    """Those that a list may go to. Of two with one name, the first is meant."""
    in_use = Q(archived=False, sample=False) | Q(id=origin.id)
    classes = Classroom.objects.filter(in_use, teachers=teacher.id).order_by("created_at", "id")
    return sorted(classes, key=lambda each: each != origin)


def _key(name: str) -> str:
    return name.casefold()


def _by_name(classes: Sequence[Classroom]) -> dict[str, Classroom]:
    return {_key(each.name): each for each in reversed(classes)}


def _homes(
    sections: rosters.Sections, roster: rosters.Roster, taught: Sequence[Classroom]
) -> dict[str, Classroom]:
    """The class that has most of each section from an earlier import, whatever it is called now.
    One that has every section is home to none: the list went into it whole."""

    def named_in(cell: str) -> list[str]:
        return sections.of(cell) or [NO_SECTION]

    listed = {(each.name.casefold(), each.ids.section) for each in roster.students}
    sizes = Counter(section for _, cell in listed for section in named_in(cell))
    held: dict[str, Counter[str]] = {each.id: Counter() for each in taught}
    seated = Student.objects.filter(classroom__in=taught, listed=True).order_by()
    for class_id, name, cell in seated.values_list("classroom", "name", "section"):
        if (name.casefold(), cell) in listed:
            held[class_id].update(named_in(cell))
    homes: dict[str, Classroom] = {}
    for classroom in taught:
        its_own = {each for each, count in held[classroom.id].items() if 2 * count > sizes[each]}
        if not its_own.issuperset(sections.names):
            homes = dict.fromkeys(its_own, classroom) | homes
    return homes


def _shortened(section: str) -> str:
    """Long ones begin with the course, and differ at the end."""
    return section if len(section) <= LONGEST_NAME else f"…{section[1 - LONGEST_NAME :]}"


def plan(offer: Offer, roster: rosters.Roster, typed_names: Mapping[str, str]) -> Split:
    """`typed_names` are by section. An empty one leaves its section out."""
    names = {
        section: typed.one_line(typed_names.get(section, suggested), longest=LONGEST_NAME)
        for section, suggested in ({NO_SECTION: offer.origin.name} | offer.suggested).items()
    }
    sizes: Counter[str] = Counter()
    members: dict[str, dict[str, rosters.Listed]] = {_key(name): {} for name in names.values()}
    for listed in roster.students:
        for section in offer.sections.of(listed.ids.section) or [NO_SECTION]:
            sizes[section] += 1
            members[_key(names[section])][listed.place] = listed

    spelled = {_key(name): name for name in reversed(names.values())}
    found = {key: offer.classes.get(key) for key, its in members.items() if key and its}
    homeless = [key for key, classroom in found.items() if classroom is None]
    if homeless and offer.origin not in found.values() and _is_unused(offer.origin):
        found[homeless[0]] = offer.origin  # Or five sections would leave a sixth class, empty.

    targets = {}
    for key, classroom in found.items():
        part = replace(roster, students=tuple(members[key].values()), skipped=())
        matched = importing.plan(classroom, part) if classroom else rosters.match(part, [])
        targets[key] = Target(spelled[key], classroom, part, matched)
    rows = [
        Row(section, names[section], sizes[section], targets.get(_key(names[section])))
        for section in offer.suggested
    ]
    placed = {place for key in targets for place in members[key]}
    left_out = {each.place: each for each in roster.students if each.place not in placed}
    return Split(offer.origin, rows, list(targets.values()), roster.skipped, left_out)


def _is_unused(classroom: Classroom) -> bool:
    return not (classroom.archived or classroom.students.exists() or classroom.activities.exists())


def import_sections(teacher: Viewer, split: Split) -> list[rosters.Plan]:
    """A class at a time, so that nobody waits for them all. Sent again, it does what is left."""
    split.check()
    return [
        importing.import_roster(teacher, _class_for(teacher, split.origin.id, each), each.roster)
        for each in split.targets
    ]


@writes
def _class_for(teacher: Viewer, origin_id: str, target: Target) -> str:
    if target.classroom and not target.renames:
        return target.classroom.id
    origin = lookups.taught_class(teacher, origin_id, lock=True)
    # Another tab may be making the same class, from this one or from another.
    list(Teacher.objects.select_for_update(no_key=True).filter(id=teacher.id).values_list("id"))
    if made := _by_name(_taught(teacher, origin)).get(_key(target.name)):
        return made.id
    if target.renames and _is_unused(origin):
        editing.change(teacher, origin.id, {"name": target.name})
        return origin.id
    made = make_class(teacher, name=target.name)
    Classroom.objects.filter(id=made.id).update(**{key: getattr(origin, key) for key in INHERITED})
    return made.id
