"""The Designer game as the classroom knows it."""

from collections.abc import Collection, Iterable, Mapping
from random import Random
from typing import Any

from django.urls import reverse

from classroom.games import Bot, Column, Game, Link, Move
from classroom.models import Activity, Result, Student
from common.text import say
from designer import sample
from designer.models.rounds import Round
from designer.plans import exit_questions
from designer.reports import progress
from designer.rounds import revealing, running, scoring, teams
from designer.rounds import student_data as rounds
from designer.rounds.sample import play_term
from designer.rounds.storing import lock_round
from designer.studio import student_data as studio
from designer.tables import running as table_running
from designer.tables import storing
from designer.tables import student_data as tables
from designer.together import voting


def is_running(activity: Activity) -> bool:
    if activity.kind == exit_questions.KIND:
        return activity.state == Activity.State.CURRENT
    if activity.kind == "game":
        return storing.unfinished().filter(id=activity.id, paused_at=None).exists()
    return Round.objects.filter(id=activity.id, status=Round.Status.OPEN).exists()


def suspend(activity: Activity) -> bool:
    if activity.kind == exit_questions.KIND:
        exit_questions.close(activity)
        return True
    if activity.kind == "game":
        table_running.suspend(storing.lock(activity.id))
        return True
    return running.suspend(lock_round(activity.id))


def replay_url(result: Result) -> str:
    played = result.role == Result.Role.PLAYER
    return reverse("replay", args=[result.activity_id, result.student_id]) if played else ""


def merge(keep: Student, drop: Student, dropped_wins: Collection[str]) -> None:
    tables.merge(keep, drop)
    rounds.merge(keep, drop, dropped_wins)
    studio.merge(keep, drop)
    exit_questions.merge(keep, drop)


def erase(student: Student) -> None:
    tables.erase(student)
    rounds.erase(student)
    voting.forget_votes(student.id)


def export(student: Student) -> dict[str, Any]:
    parts = (rounds, tables, studio, exit_questions)
    return {name: value for part in parts for name, value in part.export(student).items()}


def sample_moves(activity: Activity, students: Mapping[str, Bot], rng: Random) -> Iterable[Move]:
    if activity.kind == exit_questions.KIND:
        return exit_questions.moves_due(activity, students, rng)
    return sample.moves_due(activity, students, rng)


DESIGNER = Game(
    slug="designer",
    name=say("Designer"),
    cards="designer/cards",
    news=True,
    ranked_by="points",
    columns=[
        Column("total", say("Total"), essential=True),
        Column("as_player", say("As player")),
        Column("as_designer", say("As Designer")),
        Column("played", say("Rounds")),
        Column("average", say("Average")),
        Column("trend", say("Trend"), essential=True),
    ],
    tabs=[
        Link(say("Practice"), "practice", for_teachers=False),
        Link(say("Plans"), "plans", for_students=False),
        Link(say("Patterns"), "library"),
    ],
    student_links=[
        Link(say("Their practice"), "student-practice"),
        Link(say("Report"), "student-report"),
    ],
    gradebook_links=[Link(say("Report"), "class-report"), Link(say("Raw data"), "class-data")],
    account=progress.account,
    replay_url=replay_url,
    is_running=is_running,
    suspend=suspend,
    move_on=revealing.finish,
    regroup=teams.regroup,
    end_lesson=lambda classroom: revealing.finish(classroom.id),
    rescore=scoring.rescore,
    merge=merge,
    withdraw=tables.withdraw,
    erase=erase,
    export=export,
    play_term=play_term,
    sample_moves=sample_moves,
)
