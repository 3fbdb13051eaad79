"""Matches for tests, played through the routes."""

from datetime import timedelta

from django.db.models import F

from pattern_games.disks.board import matches
from pattern_games.models import Match
from tests.cast import settle, sweep


class Table:
    """`players` are people of the class, or "easy" or "strong". Seat 0 starts."""

    def __init__(self, klass, game="disks", players=None, **terms):
        self.teacher = klass.teacher
        self.players = players or klass.students[:2]
        ids = [getattr(player, "id", player) for player in self.players]
        terms = {"game": game, "players": ids, "first": 0} | terms
        self.id = self.teacher.post(f"classes/{klass.id}/matches", **terms)["id"]
        self.path = f"matches/{self.id}"
        settle()

    @property
    def row(self):
        return Match.objects.get(id=self.id)

    def view(self, seat=None):
        return (self.teacher if seat is None else self.players[seat]).get(self.path)

    def send(self, seat, move, status=200, version=None):
        version = self.view(seat)["version"] if version is None else version
        answer = self.players[seat].post(f"{self.path}/moves", status, version=version, move=move)
        settle()
        return answer

    def control(self, action, status=200, **body):
        answer = self.teacher.post(f"{self.path}/{action}", status, **body)
        settle()
        return answer

    def step(self):
        """Any legal move by whoever has the turn."""
        seat = self.view()["turn"]
        view = self.view(seat)
        return self.send(seat, view["moves"][-1], version=view["version"])

    def play_until(self, reached):
        view = self.view()
        while not reached(view):
            view = self.step()
        return view

    def wait(self, seconds):
        """Let time pass, and the sweep come by."""
        self.age(seconds)
        sweep()

    def age(self, seconds):
        times = ("clock_zero", "paused_at", "wake_at", "think_at")
        earlier = {name: F(name) - timedelta(seconds=seconds) for name in times}
        Match.objects.filter(id=self.id).update(**earlier)

    def results(self):
        rows = self.row.activity.results.all()
        return {row.student.name: (row.outcome, row.place, row.counts) for row in rows}


def claims(view):
    return [
        {"claim": card["id"], "cells": [str(cell) for cell in cells]}
        for card in view["cards"]
        for cells in matches(tuple(view["board"]), tuple(card["grid"]))
    ]


def until_a_card_shows(table):
    """The first claim on offer to seat 0, once no head start is left. Seeded dice make it sure."""
    table.play_until(lambda view: claims(view) and not view["die"])
    table.age(10)
    return claims(table.view(0))[0]
