from django.apps.registry import Apps
from django.db import migrations, models


def release_the_resigned(apps: Apps, schema_editor: object) -> None:
    players = apps.get_model("classroom", "Player").objects
    for match in apps.get_model("pattern_games", "Match").objects.exclude(status="finished"):
        resigned = match.seats.filter(number__in=match.stored_state["resigned"])
        players.filter(activity=match.id, student__in=resigned.values("student")).update(
            called_at=None
        )


class Migration(migrations.Migration):
    dependencies = [("pattern_games", "0001_initial"), ("classroom", "0005_drop_title")]

    operations = [
        migrations.AddField(
            "seat",
            "missed",
            models.PositiveSmallIntegerField(default=0, help_text="Turns running, on the clock."),
        ),
        migrations.RunPython(release_the_resigned),
    ]
