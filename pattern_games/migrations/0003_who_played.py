from collections import Counter

from django.apps.registry import Apps
from django.db import migrations, models


def level_forfeits(apps: Apps, schema_editor: object) -> None:
    """Those who forfeited one match were placed in the order of their seats."""
    seats = apps.get_model("pattern_games", "Seat").objects
    results = apps.get_model("classroom", "Result").objects
    forfeits = seats.filter(ruling="forfeit")
    for match, count in Counter(forfeits.values_list("match", flat=True)).items():
        stayed = seats.filter(match=match).count() - count
        students = forfeits.filter(match=match).values("student")
        results.filter(activity=match, student__in=students).update(place=1 + max(stayed, 1))


class Migration(migrations.Migration):
    dependencies = [("pattern_games", "0002_missed_turns")]

    operations = [
        migrations.AddField(
            "logline",
            "by_bot",
            models.BooleanField(null=True, help_text="None in lines from before this was kept."),
        ),
        migrations.RunPython(level_forfeits, migrations.RunPython.noop),
    ]
