from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


def date_removals(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Nothing says when it was, so they stay until the end of the last term that they played in."""
    database = schema_editor.connection.alias
    students = apps.get_model("classroom", "Student").objects.using(database)
    terms = apps.get_model("classroom", "Term").objects.using(database)
    for student in students.filter(status="removed"):
        last = terms.filter(activities__results__student=student).order_by("started_at").last()
        removed_at = (last.ended_at or timezone.now()) if last else student.joined_at
        students.filter(id=student.id).update(removed_at=removed_at)


class Migration(migrations.Migration):

    dependencies = [
        ('classroom', '0007_backlogs'),
    ]

    operations = [
        migrations.AddField(
            model_name='student',
            name='removed_at',
            field=models.DateTimeField(help_text='Earlier terms keep them.', null=True),
        ),
        migrations.RunPython(date_removals, migrations.RunPython.noop),
    ]
