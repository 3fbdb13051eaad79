"""Which of a list's students a class already has, so that importing again adds nobody twice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from classroom.rosters.cells import fold, tidy, words
from classroom.rosters.roster import ID_ROLES, Ids, Listed, Role, Roster, Skipped
from common.text import Text, say

_Key = Callable[[str, Ids], Hashable]


@dataclass(frozen=True)
class Enrolled:
    """A student whom the class has. `key` is the caller's own, such as a primary key.

    One with a `place` is known to be the entry there, and is paired with no other.
    """

    key: Hashable
    name: str
    ids: Ids = field(default_factory=Ids)
    place: str = ""


@dataclass(frozen=True)
class New:
    listed: Listed
    reason: Text


@dataclass(frozen=True)
class Matched:
    """`unsure` marks namesakes who were paired by their order alone."""

    listed: Listed
    enrolled: Enrolled
    reason: Text
    unsure: bool = False

    @property
    def ids(self) -> Ids:
        """What to store: the list's ids, and the earlier ones that it lacks."""
        return self.enrolled.ids.updated(self.listed.ids)

    @property
    def name(self) -> str:
        """What to store: the list's name, unless it is the same one with less care taken."""
        new, old = self.listed.name, self.enrolled.name
        is_poorer = (new.isascii() and not old.isascii()) or new.isupper() or new.islower()
        return old if is_poorer and fold(new) == fold(old) and not self.listed.read_as else new

    @property
    def renames(self) -> bool:
        return self.name != self.enrolled.name


@dataclass(frozen=True)
class Plan:
    """`unlisted` are in the class but not on the list. An import leaves them as they are."""

    new: tuple[New, ...]
    matched: tuple[Matched, ...]
    skipped: tuple[Skipped, ...]
    unlisted: tuple[Enrolled, ...]

    @property
    def doubts(self) -> int:
        kept = [each.listed for each in self.new] + [each.listed for each in self.matched]
        return sum(bool(listed.doubt) for listed in kept)


def match(roster: Roster, enrolled: Sequence[Enrolled]) -> Plan:
    """Give `enrolled` in the order in which they were added, which is how namesakes are paired."""
    pairing = _Pairing(roster.students, enrolled)
    pairing.by_place()
    for role in ID_ROLES:
        pairing.by_id(role)
    # A corrected name finds whoever has it, or else renames whoever has the one that was read.
    pairing.by_name(lambda name, _: name, lambda listed: listed.read_as and listed.name)
    for named in (lambda listed: listed.read_as or listed.name, lambda listed: listed.name):
        pairing.by_name(lambda name, ids: (tidy(name).casefold(), ids.section), named)
        pairing.by_name(lambda name, _: tidy(name).casefold(), named)
        pairing.by_name(lambda name, _: fold(name), named)
        pairing.by_name(lambda name, _: _in_any_order(name), named)

    names = {_in_any_order(student.name) for student in enrolled}
    new = [
        New(
            listed,
            say("Someone else in the class has the same name.")
            if _in_any_order(listed.name) in names
            else say("Not in the class yet."),
        )
        for listed in pairing.waiting.values()
    ]
    matched = [pairing.matched[at] for at in sorted(pairing.matched)]
    return Plan(tuple(new), tuple(matched), roster.skipped, tuple(pairing.free.values()))


def _in_any_order(name: str) -> tuple[str, ...]:
    return tuple(sorted(words(name)))


class _Pairing:
    def __init__(self, listed: Sequence[Listed], enrolled: Sequence[Enrolled]) -> None:
        self.waiting = dict(enumerate(listed))
        self.free = dict(enumerate(enrolled))
        self.matched: dict[int, Matched] = {}

    def by_place(self) -> None:
        known = {enrolled.place: at for at, enrolled in self.free.items() if enrolled.place}
        for at, listed in list(self.waiting.items()):
            if (holder := known.get(listed.place)) in self.free:
                self._pair(at, holder, say("Known already."))

    def by_id(self, role: Role) -> None:
        stronger = set(ID_ROLES[: ID_ROLES.index(role)])
        holders = self._free_by(lambda _, ids: ids.bare(role))
        for at, listed in list(self.waiting.items()):
            for place, enrolled in (
                holders[listed.ids.bare(role)].items() if listed.ids[role] else ()
            ):
                renamed = _in_any_order(listed.name) != _in_any_order(enrolled.name)
                # Usernames and addresses are handed on, and a lost zero alone proves nothing.
                doubtful = stronger.intersection(listed.ids.at_odds_with(enrolled.ids)) or (
                    listed.ids[role].casefold() != enrolled.ids[role].casefold().removeprefix("#")
                )
                if place not in self.free or not enrolled.ids[role] or (renamed and doubtful):
                    continue
                self._pair(at, place, say("Same %(id)s.", id=role.label))
                break

    def by_name(self, key: _Key, named: Callable[[Listed], str]) -> None:
        holders = self._free_by(key)
        keys = {at: key(named(listed), listed.ids) for at, listed in self.waiting.items()}
        namesakes = Counter(keys.values())
        sizes = {name: len(group) for name, group in holders.items()}
        for at, name in keys.items():
            listed = self.waiting[at]
            for place, enrolled in holders[name].items():
                if listed.ids.at_odds_with(enrolled.ids):
                    continue
                unsure = namesakes[name] > 1 or sizes[name] > 1
                reason = (
                    say("Same name. Students who share it are paired in order.")
                    if unsure
                    else say("Same name.")
                )
                self._pair(at, place, reason, unsure=unsure)
                del holders[name][place]
                break

    def _free_by(self, key: _Key) -> dict[Hashable, dict[int, Enrolled]]:
        groups: dict[Hashable, dict[int, Enrolled]] = defaultdict(dict)
        for place, enrolled in self.free.items():
            if not enrolled.place:
                groups[key(enrolled.name, enrolled.ids)][place] = enrolled
        return groups

    def _pair(self, at: int, place: int, reason: Text, *, unsure: bool = False) -> None:
        self.matched[at] = Matched(self.waiting.pop(at), self.free.pop(place), reason, unsure)
