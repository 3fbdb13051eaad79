"""Which game and term a page is about, and the links to the others."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.http import HttpRequest

from classroom import games
from classroom.games import Game
from classroom.models import Classroom, Term
from classroom.records import terms
from live import wire


@dataclass(frozen=True)
class Choice:
    game: Game
    term: Term
    terms: list[Term]

    @property
    def grade_title(self) -> str:
        """Unless the teacher names the grade otherwise."""
        return f"{wire.translate(self.game.name)}: {self.term}"

    @property
    def query(self) -> str:
        return _query(self.game, self.term)

    @property
    def game_links(self) -> list[tuple[Game, str]]:
        return [(game, _query(game, self.term)) for game in games.offered()]

    @property
    def term_links(self) -> list[tuple[Term, str]]:
        return [(term, _query(self.game, term)) for term in self.terms]


def asked_for(request: HttpRequest, classroom: Classroom) -> Choice:
    first = next((game.slug for game in games.offered()), "")
    return Choice(
        games.named(request.GET.get("game") or first),
        terms.chosen(classroom, request.GET.get("term")),
        list(classroom.terms.all()),
    )


def _query(game: Game, term: Term) -> str:
    """The current term goes unnamed, so that a bookmark follows the class into the next one."""
    return "?" + urlencode({"game": game.slug} | ({"term": term.id} if term.ended_at else {}))
