from typing import Any

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from designer.solver.playthrough import Playthrough

ROWS_AT_ONCE = 200


def pack(apps: Any, schema_editor: BaseDatabaseSchemaEditor) -> None:
    sheets = apps.get_model("designer", "MachineSheet").objects
    sheets.filter(round__mode="practice").delete()  # Practice has no debrief to show them in.
    last = ""
    while batch := list(sheets.filter(pk__gt=last).order_by("pk")[:ROWS_AT_ONCE]):
        for sheet in batch:
            sheet.packed = Playthrough.from_version_1(sheet.playthrough).pack()
        sheets.bulk_update(batch, ["packed"])
        last = batch[-1].pk
    for stocked in apps.get_model("designer", "StockPattern").objects.all():
        stocked.par = stocked.playthrough["score"]
        stocked.save(update_fields=["par"])
    schema_editor.connection.check_constraints()  # PostgreSQL alters no table with checks pending.


class Migration(migrations.Migration):
    dependencies = [("designer", "0004_one_clock")]

    operations = [
        migrations.AddField("machinesheet", "packed", models.BinaryField(null=True)),
        migrations.AddField("stockpattern", "par", models.SmallIntegerField(null=True)),
        migrations.RunPython(pack),
        migrations.RemoveField("machinesheet", "playthrough"),
        migrations.RemoveField("stockpattern", "playthrough"),
        migrations.AlterField("machinesheet", "packed", models.BinaryField()),
        migrations.AlterField("stockpattern", "par", models.SmallIntegerField()),
    ]
