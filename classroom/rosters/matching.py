"""Which of a list's students a class already has, so that importing again adds nobody twice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from classroom.rosters.cells import fold, tidy, words
from classroom.rosters.roster import ID_ROLES, Ids, Listed, Role, Roster, Skipped
from common.text import Text, say


@dataclass(frozen=True)
class Enrolled:
    """A student whom the class has. `key` is the caller's own, such as a primary key."""

    key: Hashable
    name: str
    ids: Ids = field(default_factory=Ids)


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


@dataclass(frozen=True)
class Plan:
    """`unlisted` are in the class but not on the list. An import leaves them as they are."""

    new: tuple[New, ...]
    matched: tuple[Matched, ...]
    skipped: tuple[Skipped, ...]
    unlisted: tuple[Enrolled, ...]


_Person = Listed | Enrolled


def match(roster: Roster, enrolled: Sequence[Enrolled]) -> Plan:
    """Give `enrolled` in the order in which they were added, which is how namesakes are paired."""
    pairing = _Pairing(roster.students, enrolled)
    for role in ID_ROLES:
        pairing.by_id(role)
    pairing.by_name(lambda person: (_spelling(person), person.ids.section))
    pairing.by_name(_spelling)
    pairing.by_name(lambda person: fold(person.name))
    pairing.by_name(_words_in_any_order)

    names = {_words_in_any_order(student) for student in enrolled}
    new = [
        New(
            listed,
            say("Someone else in the class has the same name.")
            if _words_in_any_order(listed) in names
            else say("Not in the class yet."),
        )
        for listed in pairing.waiting.values()
    ]
    matched = [pairing.matched[at] for at in sorted(pairing.matched)]
    return Plan(tuple(new), tuple(matched), roster.skipped, tuple(pairing.free.values()))


def _spelling(person: _Person) -> str:
    return tidy(person.name).casefold()


def _words_in_any_order(person: _Person) -> tuple[str, ...]:
    return tuple(sorted(words(person.name)))


class _Pairing:
    def __init__(self, listed: Sequence[Listed], enrolled: Sequence[Enrolled]) -> None:
        self.waiting = dict(enumerate(listed))
        self.free = dict(enumerate(enrolled))
        self.matched: dict[int, Matched] = {}

    def by_id(self, role: Role) -> None:
        def key(person: _Person) -> str:
            return person.ids[role].casefold().lstrip("0")

        stronger = set(ID_ROLES[: ID_ROLES.index(role)])
        holders = self._free_by(key)
        for at, listed in list(self.waiting.items()):
            for place, enrolled in holders[key(listed)].items() if listed.ids[role] else ():
                renamed = _words_in_any_order(listed) != _words_in_any_order(enrolled)
                # Usernames and addresses are handed on, and a lost zero alone proves nothing.
                doubtful = stronger.intersection(listed.ids.at_odds_with(enrolled.ids)) or (
                    listed.ids[role].casefold() != enrolled.ids[role].casefold()
                )
                if place not in self.free or not enrolled.ids[role] or (renamed and doubtful):
                    continue
                reason = (
                    say("Same %(id)s as %(name)s.", id=role.label, name=enrolled.name)
                    if renamed
                    else say("Same %(id)s.", id=role.label)
                )
                self._pair(at, place, reason)
                break

    def by_name(self, key: Callable[[_Person], Hashable]) -> None:
        holders = self._free_by(key)
        namesakes = Counter(map(key, self.waiting.values()))
        sizes = {name: len(group) for name, group in holders.items()}
        for at, listed in list(self.waiting.items()):
            name = key(listed)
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

    def _free_by(self, key: Callable[[_Person], Hashable]) -> dict[Hashable, dict[int, Enrolled]]:
        groups: dict[Hashable, dict[int, Enrolled]] = defaultdict(dict)
        for place, enrolled in self.free.items():
            groups[key(enrolled)][place] = enrolled
        return groups

    def _pair(self, at: int, place: int, reason: Text, *, unsure: bool = False) -> None:
        self.matched[at] = Matched(self.waiting.pop(at), self.free.pop(place), reason, unsure)
