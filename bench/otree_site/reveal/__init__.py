"""The least that does our job in oTree: record a request, answer it, and tell the teacher."""

from typing import Any

from otree.api import BaseConstants, BaseGroup, BasePlayer, BaseSubsession, Page, models

PATTERN = "ABCDAB" * 6
TEACHER = 1


class C(BaseConstants):
    NAME_IN_URL = "reveal"
    PLAYERS_PER_GROUP = None
    NUM_ROUNDS = 1


class Subsession(BaseSubsession):
    pass


class Group(BaseGroup):
    seconds = models.IntegerField(initial=0)


class Player(BasePlayer):
    revealed = models.StringField(initial="." * 36)


class Play(Page):
    @staticmethod
    def live_method(player: Player, data: dict[str, Any]) -> dict[int, Any]:
        if player.id_in_group == TEACHER:
            player.group.seconds += data["seconds"]
            return {0: {"seconds": player.group.seconds}}
        marks = list(player.revealed)
        for cell in data["cells"]:
            index = (int(cell[1]) - 1) * 6 + "abcdef".index(cell[0])
            marks[index] = PATTERN[index]
        player.revealed = "".join(marks)
        return {
            player.id_in_group: {"key": data["key"], "revealed": player.revealed},
            TEACHER: {"student": player.id_in_group, "asked": 36 - marks.count(".")},
        }


page_sequence = [Play]
