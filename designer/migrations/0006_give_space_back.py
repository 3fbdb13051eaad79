from contextlib import suppress

from django.apps.registry import Apps
from django.db import OperationalError, migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def vacuum(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    connection = schema_editor.connection
    if connection.in_atomic_block:  # A restore, whose tables are new.
        return
    # It needs room for a copy. Without that, the site must still start.
    with suppress(OperationalError), connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        else:
            cursor.execute("VACUUM FULL designer_machinesheet")


class Migration(migrations.Migration):
    atomic = False

    dependencies = [("designer", "0005_packed_playthroughs")]

    operations = [migrations.RunPython(vacuum, migrations.RunPython.noop)]
