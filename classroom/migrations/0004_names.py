"""Namesakes are numbered, and names that the site made up are stored untranslated."""

import re
from collections import Counter
from itertools import count
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models

# Each title as the two languages wrote it.
TITLES = {
    "%(game)s, round %(number)s": r"(?P<game>.+), (?:round|ronda) (?P<number>\d+)",
    "Round %(number)s": r"(?:Round|Ronda) (?P<number>\d+)",
    "Warm-up %(number)s": r"(?:Warm-up|Calentamiento) (?P<number>\d+)",
    "Homework %(number)s": r"(?:Homework|Tarea) (?P<number>\d+)",
    "Table %(number)s": r"(?:Table|Mesa) (?P<number>\d+)",
    "Game against bots": "Game against bots|Juego contra bots",
    "Disks": "Disks|Discos",
    "Dominoes": "Dominoes|Dominó",
}
ANIMALS = {
    "Nutria": "Otter",
    "Halcón": "Falcon",
    "Lince": "Lynx",
    "Garza": "Heron",
    "Tigre": "Tiger",
    "Geco": "Gecko",
    "Delfín": "Dolphin",
    "Búho": "Owl",
    "Zorro": "Fox",
    "Frailecillo": "Puffin",
    "Tejón": "Badger",
    "Cebra": "Zebra",
    "Lémur": "Lemur",
    "Lobo": "Wolf",
}


def untranslated(title: str) -> dict[str, Any]:
    for message, written in TITLES.items():
        if found := re.fullmatch(written, title):
            read: dict[str, Any] = {"game": untranslated, "number": int}
            return {
                "message": message,
                "values": {k: read[k](v) for k, v in found.groupdict().items()},
            }
    return {"message": "%(title)s", "values": {"title": title}}


def convert(apps: Apps, schema_editor: object) -> None:
    Activity, Classroom, Term = (
        apps.get_model("classroom", name) for name in ("Activity", "Classroom", "Term")
    )
    for title in set(Activity.objects.values_list("title", flat=True)):
        Activity.objects.filter(title=title).update(
            stored_title={"version": 1, **untranslated(title)}
        )
    Term.objects.filter(name__in=["First term", "Primer periodo"]).update(name="")
    Classroom.objects.filter(sample=True, name__in=["Sample class", "Clase de muestra"]).update(
        name=""
    )
    for classroom in Classroom.objects.all():
        students = list(classroom.students.exclude(status="bot").order_by("joined_at", "id"))
        aliases, names = {student.alias for student in students}, Counter[str]()
        for student in students:
            animal, _, number = student.alias.partition(" ")
            if animal in ANIMALS:  # A class that changed its language may have the English one too.
                free = (f"{ANIMALS[animal]} {each}" for each in count(int(number)))
                student.alias = next(alias for alias in free if alias not in aliases)
                aliases.add(student.alias)
            names[student.name.casefold()] += 1
            student.namesake = names[student.name.casefold()]
            student.save(update_fields=["alias", "namesake"])
    Classroom.objects.update(revision=models.F("revision") + 1)  # Its views have changed.


class Migration(migrations.Migration):
    dependencies = [("classroom", "0003_whereabouts")]

    operations = [
        migrations.AddField(
            "activity",
            "stored_title",
            models.JSONField(
                default=dict, help_text="Untranslated. Holds no secret and nobody's name."
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            "student",
            "namesake",
            models.PositiveSmallIntegerField(
                default=0,
                help_text="Which of those with this name, from 1. See `classroom.namesakes`.",
            ),
        ),
        migrations.AlterField(
            "student", "alias", models.CharField(max_length=60, help_text="In English.")
        ),
        migrations.RunPython(convert),
    ]
