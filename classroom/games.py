"""How a game joins the classroom, which knows no game by name."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import Any, Literal, TypeAlias

from django.conf import settings
from typing_extensions import TypedDict

from classroom.models import Activity, Classroom, Result, Student, Term
from common.refusals import NotFound
from common.text import Text, say
from live.viewers import Viewer

Move: TypeAlias = Callable[[], object]


@dataclass(frozen=True)
class Bot:
    """A player who is no person: a bot at a table, or a made-up student of a sample class."""

    viewer: Viewer
    strength: int  # From 1 to 3.


@dataclass(frozen=True)
class Link:
    label: Text
    page: str  # A URL name.
    for_teachers: bool = True
    for_students: bool = True


@dataclass(frozen=True)
class Pairing:
    """How a lesson plan sets a whole class playing each other."""

    start: Callable[[Viewer, str], object]  # Given the teacher and the class's id.
    page: str  # The URL name of the page that follows them. Given the class's id.


@dataclass(frozen=True)
class Column:
    """A figure of `classroom.records.tallies`, on leaderboards and progress pages."""

    field: str
    heading: Text
    essential: bool = False  # A phone's leaderboard gives the others in small print.


@dataclass(frozen=True)
class Backdrop:
    """What one score on a progress page is to be read against."""

    name: str = ""  # Of what was played, if the viewer may know it.
    par: int | None = None
    remarks: Sequence[str] = ()  # On how it was played.


@dataclass(frozen=True)
class Account:
    """A game's part of a student's progress page."""

    backdrops: Mapping[str, Backdrop] = field(default_factory=dict)  # By activity.
    template: str = ""  # For sections of its own. It gets `details`.
    details: object = None


class Answer(TypedDict):
    label: str
    url: str
    reply: str  # Posted to `url`.


class OfferView(TypedDict):
    id: str
    text: str
    answers: list[Answer]


@dataclass(frozen=True)
class Offer:
    """Something for a student to answer, whichever page they are on."""

    student: str
    since: datetime
    view: OfferView


@dataclass(frozen=True, kw_only=True)
class Game:
    slug: str
    name: Text
    # A folder of templates for the teacher's Lesson page and a student's home page, which get
    # `game`, `classroom` and `viewer`. `teacher_tiles.html` has a picture and a button for each way
    # to play, and `teacher_more.html` links for the menu. The student's are named alike.
    cards: str
    # Whether it has `teacher_news.html` and `student_news.html`, for what waits,
    # `teacher_first.html`, for what the teacher has prepared, and `class_summary.html`, whose list
    # items go on the class's card on the Classes page.
    news: bool = False

    # Its records.
    ranked_by: Literal["points", "wins"]
    columns: Sequence[Column]
    tabs: Sequence[Link] = ()  # In the navigation.
    student_links: Sequence[Link] = ()  # For the teacher, on a student's progress. Given its id.
    gradebook_links: Sequence[Link] = ()  # Further parts of the gradebook. Given the class's id.
    account: Callable[[Student, Term, Viewer], Account] = lambda student, term, viewer: Account()
    replay_url: Callable[[Result], str]  # Empty if the result has none.

    pairing: Pairing | None = None

    # Where students are.
    is_running: Callable[[Activity], bool]  # Not paused, and not being scored.
    offers: Callable[[Classroom], Iterable[Offer]] = lambda classroom: ()

    # What only the game can do. Each is called in a transaction that holds the class's lock, and
    # other classes may be waiting, so its queries must not grow with the number of past games.
    # Its players are wanted elsewhere: stop its clocks. Answers whether that changed anything.
    suspend: Callable[[Activity], bool]
    # Activities with these ids begin or resume in the class. Finish what was only being shown.
    move_on: Callable[[str, Collection[str]], None] = lambda class_id, ids: None
    # These students changed teams. Answers with those who must stay where they are playing.
    regroup: Callable[[str, Sequence[Student]], Iterable[Student]] = lambda class_id, moved: ()
    # The bell went, and everything has been suspended.
    end_lesson: Callable[[Classroom], None] = lambda classroom: None
    # A result of the activity was voided or restored: bring what depends on it up to date.
    rescore: Callable[[Activity], None]
    # Give the first student what the second one played. Where both played an activity, the
    # second one's play wins if the activity's id is listed. The classroom moves the results.
    merge: Callable[[Student, Student, Collection[str]], None]
    # The student was removed, or is about to be erased: nobody may be left waiting for them.
    withdraw: Callable[[Student], None]
    # The student's row is about to be deleted: delete what would outlive it.
    erase: Callable[[Student], None]
    # Everything that the game stores about the student, as JSON.
    export: Callable[[Student], dict[str, Any]]

    # For a sample class. These run on the thinking queue, outside any transaction.
    # Play a made-up term with these students.
    play_term: Callable[[Classroom, Sequence[Student], Random], None]
    # Asked each second: what these students, by id, do next in an activity. Leave the thinking
    # to the moves themselves, which are made for as long as there is time.
    sample_moves: Callable[[Activity, Mapping[str, Bot], Random], Iterable[Move]]


_games: dict[str, Game] = {}


def register(game: Game) -> None:
    _games[game.slug] = game


def installed() -> list[Game]:
    """Also those that are switched off: their data is still there to merge or erase."""
    return list(_games.values())


def by_slug(slug: str) -> Game:
    return _games[slug]


def of(activity: Activity) -> Game:
    return by_slug(activity.game)


def offered() -> list[Game]:
    return [game for game in installed() if game.slug not in settings.GAMES_OFF]


def named(slug: str) -> Game:
    for game in offered():
        if game.slug == slug:
            return game
    raise NotFound(say("This site offers no game called “%(name)s”.", name=slug[:20]))
