from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("designer", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterModelTable("game", "designer_game"),
                migrations.RenameModel("Game", "TableGame"),
            ]
        )
    ]
