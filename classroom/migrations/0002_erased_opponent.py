from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterModelTable("standin", "classroom_standin"),
                migrations.RenameModel("StandIn", "ErasedOpponent"),
                migrations.AlterField(
                    "erasedopponent",
                    "activity",
                    models.ForeignKey(
                        "classroom.activity", models.CASCADE, related_name="erased_opponents"
                    ),
                ),
            ]
        )
    ]
