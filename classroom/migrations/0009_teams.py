import django.db.models.deletion
import live.ids
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('classroom', '0008_removed_at'),
    ]

    operations = [
        migrations.AddField(
            model_name='classroom',
            name='paces_reveals',
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name='result',
            name='in_team',
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name='classroom',
            name='shown',
            field=models.CharField(choices=[('everyone', 'Everyone’s scores'), ('top', 'The top few, and one’s own score'), ('own', 'Only one’s own')], default='top', max_length=10),
        ),
        migrations.CreateModel(
            name='Team',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('number', models.PositiveSmallIntegerField()),
                ('tablet_until', models.DateTimeField(help_text='When its device is signed out.', null=True)),
                ('waiting', models.BooleanField(default=False, help_text='The teacher has yet to let it in.')),
                ('classroom', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='teams', to='classroom.classroom')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddField(
            model_name='student',
            name='team',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='members', to='classroom.team'),
        ),
    ]
