from django.apps.registry import Apps
from django.db import migrations, models
from django.utils import timezone


def set_clocks(apps: Apps, schema_editor: object) -> None:
    rounds = apps.get_model("designer", "Round").objects
    rounds.filter(mode="homework").update(clock_stopped_at=None)
    hidden = rounds.filter(
        status__in=["open", "paused"], pattern_hidden=True, clock_stopped_at=None
    )
    hidden.update(clock_stopped_at=timezone.now())
    games = apps.get_model("designer", "TableGame").objects
    games.filter(status="designing").update(seconds=models.F("design_seconds"))


class Migration(migrations.Migration):
    dependencies = [("designer", "0003_painted_at")]

    operations = [
        migrations.RenameField("round", "paused_at", "clock_stopped_at"),
        migrations.AddField(
            "round",
            "overtime",
            models.PositiveSmallIntegerField(
                default=0,
                help_text="How many sheets with extra time it waits for, past its deadline.",
            ),
        ),
        migrations.AddField(
            "tablegame",
            "seconds",
            models.PositiveIntegerField(null=True, help_text="That timer, as it was set."),
        ),
        migrations.RemoveField("tablegame", "bots_call"),
        migrations.RunPython(set_clocks),
    ]
