"""When each student was last called to an activity."""

from django.apps.registry import Apps
from django.db import migrations, models
from django.utils import timezone


def call_as_begun(apps: Apps, schema_editor: object) -> None:
    Activity, Player = (apps.get_model("classroom", name) for name in ("Activity", "Player"))
    Activity.objects.update(called_at=models.F("started_at"))
    begun = Activity.objects.filter(id=models.OuterRef("activity")).values("started_at")
    Player.objects.update(called_at=models.Subquery(begun))


class Migration(migrations.Migration):
    dependencies = [("classroom", "0002_erased_opponent")]

    operations = [
        # The table that Django made for `players` gets a model of its own.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    "Player",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("activity", models.ForeignKey("classroom.activity", models.CASCADE)),
                        ("student", models.ForeignKey("classroom.student", models.CASCADE)),
                    ],
                    options={
                        "db_table": "classroom_activity_players",
                        "unique_together": {("activity", "student")},
                    },
                ),
                migrations.AlterField(
                    "activity",
                    "players",
                    models.ManyToManyField(
                        "classroom.student", through="classroom.Player", related_name="activities"
                    ),
                ),
            ]
        ),
        migrations.AddField(
            "player",
            "called_at",
            models.DateTimeField(
                null=True,
                default=timezone.now,
                help_text="None once it is no longer theirs to play.",
            ),
        ),
        migrations.AddField(
            "activity",
            "called_at",
            models.DateTimeField(default=timezone.now, help_text="It last began or resumed."),
        ),
        migrations.RunPython(call_as_begun),
    ]
