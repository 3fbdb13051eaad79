import designer.models.fields
import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def join_rule_to_pattern(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    debriefs = apps.get_model("designer", "Debrief").objects.using(schema_editor.connection.alias)
    debriefs.filter(slide="rule").update(slide="pattern")


class Migration(migrations.Migration):

    dependencies = [
        ('classroom', '0009_teams'),
        ('designer', '0008_sent_back'),
    ]

    operations = [
        migrations.CreateModel(
            name='Poll',
            fields=[
                ('round', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='poll', serialize=False, to='designer.round')),
                ('version', models.BigIntegerField(default=0)),
                ('cell', models.CharField(blank=True, help_text='The one that the class picked.', max_length=2)),
                ('shown', models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name='Vote',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('voter', models.CharField(help_text="A student's id, or a class tablet's.", max_length=20)),
                ('mark', models.CharField(max_length=1)),
            ],
        ),
        migrations.AddField(
            model_name='debrief',
            name='shown',
            field=models.PositiveSmallIntegerField(default=5, help_text="How far the reveal had got at the teacher's last step."),
        ),
        migrations.AddField(
            model_name='round',
            name='given',
            field=designer.models.fields.CellsField(default=tuple),
        ),
        migrations.AddField(
            model_name='round',
            name='in_teams',
            field=models.BooleanField(default=False, help_text="It follows the class's own teams."),
        ),
        migrations.AddField(
            model_name='round',
            name='note',
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name='round',
            name='noted_at',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='round',
            name='shown',
            field=models.PositiveSmallIntegerField(choices=[(1, 'Theories'), (2, 'Rules'), (3, 'Pattern'), (4, 'Marks'), (5, 'All')], default=5, help_text='How far its reveal has got, once it is scored.'),
        ),
        migrations.AddField(
            model_name='sheet',
            name='asked_at',
            field=designer.models.fields.TimesField(default=tuple, help_text='The earliest questions may have no time.'),
        ),
        migrations.AddField(
            model_name='sheet',
            name='best_before',
            field=models.IntegerField(help_text="The student's, when this was scored.", null=True),
        ),
        migrations.AddField(
            model_name='sheet',
            name='changed_mind',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='sheet',
            name='given',
            field=designer.models.fields.CellsField(default=tuple, help_text="The round's, so that the row is a whole play."),
        ),
        migrations.AddField(
            model_name='sheet',
            name='note',
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name='sheet',
            name='noted_at',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='sheet',
            name='predictions',
            field=designer.models.fields.GridField(default=('......', '......', '......', '......', '......', '......')),
        ),
        migrations.AddField(
            model_name='sheet',
            name='team',
            field=models.CharField(blank=True, help_text='An id that its rows share.', max_length=20),
        ),
        migrations.AddField(
            model_name='sheet',
            name='usual_before',
            field=models.IntegerField(help_text='Their average, likewise.', null=True),
        ),
        migrations.AlterField(
            model_name='debrief',
            name='slide',
            field=models.CharField(default='theories', max_length=10),
        ),
        migrations.AlterField(
            model_name='round',
            name='mode',
            field=models.CharField(choices=[('class', 'Class'), ('homework', 'Homework'), ('table', 'Table'), ('practice', 'Practice'), ('together', 'Together')], default='class', max_length=10),
        ),
        migrations.AddIndex(
            model_name='round',
            index=models.Index(fields=['shown'], name='designer_ro_shown_294920_idx'),
        ),
        migrations.AddField(
            model_name='vote',
            name='poll',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='votes', to='designer.poll'),
        ),
        migrations.AddConstraint(
            model_name='vote',
            constraint=models.UniqueConstraint(fields=('poll', 'voter'), name='one_vote_each'),
        ),
        migrations.RunPython(join_rule_to_pattern, migrations.RunPython.noop),
    ]
