import designer.models.fields
import django.db.models.deletion
import django.utils.timezone
import live.ids
import uuid
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('classroom', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Sheet',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('version', models.BigIntegerField(default=0)),
                ('questions', designer.models.fields.QuestionsField(default=tuple)),
                ('guesses', designer.models.fields.GridField(default=('......', '......', '......', '......', '......', '......'))),
                ('rule', models.TextField(blank=True)),
                ('drafted_in', models.BigIntegerField(default=0, help_text='The view version of the last draft.')),
                ('handed_in', models.BooleanField(default=False)),
                ('gave_up', models.BooleanField(default=False)),
                ('quarters', models.PositiveSmallIntegerField(default=0)),
                ('shuffle', models.CharField(default='ABCDEF', max_length=6)),
                ('extra_seconds', models.PositiveIntegerField(default=0)),
                ('score', models.IntegerField(help_text='None until scored, and for the absent.', null=True)),
                ('voided', models.BooleanField(default=False)),
                ('student', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sheets', to='classroom.student')),
            ],
        ),
        migrations.CreateModel(
            name='Round',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('mode', models.CharField(choices=[('class', 'Class'), ('homework', 'Homework'), ('table', 'Table'), ('practice', 'Practice')], default='class', max_length=10)),
                ('status', models.CharField(choices=[('scheduled', 'Scheduled'), ('open', 'Open'), ('paused', 'Paused'), ('closed', 'Closed'), ('scored', 'Scored')], default='open', max_length=10)),
                ('version', models.BigIntegerField(default=1)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('pattern', designer.models.fields.GridField()),
                ('symbols', models.PositiveSmallIntegerField()),
                ('symbol_set', models.CharField(default='shapes', max_length=10)),
                ('title', models.CharField(blank=True, max_length=60)),
                ('rule', models.TextField(blank=True)),
                ('pattern_hidden', models.BooleanField(default=False, help_text='By the teacher, as unkind.')),
                ('words_hidden', models.BooleanField(default=False, help_text='The title and the rule, likewise.')),
                ('blanks', models.BooleanField(default=False)),
                ('give_up', models.BooleanField(default=False)),
                ('disguised', models.BooleanField(default=False)),
                ('opens_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('deadline', models.DateTimeField(null=True)),
                ('paused_at', models.DateTimeField(null=True)),
                ('seconds', models.PositiveIntegerField(help_text="A lesson's timer, as it was set.", null=True)),
                ('designer_score', models.IntegerField(null=True)),
                ('designer_counts', models.BooleanField(default=True)),
                ('par', models.IntegerField(help_text="The solver's score, once it has played.", null=True)),
                ('activity', models.OneToOneField(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='round', to='classroom.activity')),
                ('classroom', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rounds', to='classroom.classroom')),
                ('designer', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='rounds_designed', to='classroom.student')),
            ],
        ),
        migrations.CreateModel(
            name='Game',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('number', models.PositiveSmallIntegerField(default=0, help_text="The table's, in the room.")),
                ('alone', models.BooleanField(default=False, help_text="A student's own game against bots.")),
                ('status', models.CharField(choices=[('designing', 'Designing'), ('playing', 'Playing'), ('finished', 'Finished')], db_index=True, default='designing', max_length=10)),
                ('version', models.BigIntegerField(default=1)),
                ('symbols', models.PositiveSmallIntegerField()),
                ('symbol_set', models.CharField(default='shapes', max_length=10)),
                ('blanks', models.BooleanField(default=False)),
                ('give_up', models.BooleanField(default=False)),
                ('approval', models.BooleanField(default=False, help_text='The teacher sees each design first.')),
                ('design_seconds', models.PositiveIntegerField(null=True)),
                ('round_seconds', models.PositiveIntegerField(null=True)),
                ('results_seconds', models.PositiveIntegerField(null=True)),
                ('designers_count', models.BooleanField(default=True)),
                ('deadline', models.DateTimeField(db_index=True, null=True)),
                ('out_of_time', models.BooleanField(default=False, help_text='Late designs are not waited for.')),
                ('paused_at', models.DateTimeField(null=True)),
                ('goes_on_at', models.DateTimeField(help_text='Without those who are not connected.', null=True)),
                ('bots_due', models.DateTimeField(db_index=True, null=True)),
                ('bots_call', models.BigIntegerField(default=0, help_text='Only the latest call is answered.')),
                ('activity', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='table', to='classroom.activity')),
                ('classroom', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='tables', to='classroom.classroom')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='StockPattern',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('fingerprint', models.CharField(max_length=16, unique=True)),
                ('pattern', designer.models.fields.GridField()),
                ('symbols', models.PositiveSmallIntegerField()),
                ('words', models.JSONField(help_text='Its title and rule, still to be translated.')),
                ('level', models.PositiveSmallIntegerField()),
                ('playthrough', models.JSONField()),
                ('dealt', models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='CoachNotes',
            fields=[
                ('sheet', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='+', serialize=False, to='designer.sheet')),
                ('coaching', models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name='MachineSheet',
            fields=[
                ('round', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='+', serialize=False, to='designer.round')),
                ('playthrough', models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name='Practice',
            fields=[
                ('round', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='practice', serialize=False, to='designer.round')),
                ('guided', models.BooleanField(default=False)),
                ('aim', models.PositiveSmallIntegerField(help_text='The level that was wanted.')),
                ('chosen', models.BooleanField(default=False, help_text='The student picked that level.')),
                ('level', models.PositiveSmallIntegerField(help_text='As the solver measured it.', null=True)),
                ('hint', models.JSONField(help_text='The latest one.', null=True)),
            ],
        ),
        migrations.AddField(
            model_name='sheet',
            name='round',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sheets', to='designer.round'),
        ),
        migrations.CreateModel(
            name='ErasedScore',
            fields=[
                ('id', models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ('score', models.IntegerField()),
                ('gave_up', models.BooleanField()),
                ('round', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='erased_scores', to='designer.round')),
            ],
        ),
        migrations.AddField(
            model_name='round',
            name='game',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='rounds', to='designer.game'),
        ),
        migrations.CreateModel(
            name='PickedRule',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('sheet', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='picked_rule', to='designer.sheet')),
            ],
        ),
        migrations.CreateModel(
            name='SavedPattern',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('grid', designer.models.fields.GridField()),
                ('symbols', models.PositiveSmallIntegerField()),
                ('symbol_set', models.CharField(default='shapes', max_length=10)),
                ('title', models.CharField(blank=True, max_length=60)),
                ('rule', models.TextField(blank=True)),
                ('saved_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('student', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='patterns', to='classroom.student')),
                ('teacher', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='patterns', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['-saved_at', 'id'],
            },
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('left', models.BooleanField(default=False)),
                ('turn', models.CharField(choices=[('designing', 'Designing'), ('returned', 'Returned'), ('checking', 'Checking'), ('ready', 'Ready'), ('taken', 'Taken'), ('skipped', 'Skipped')], default='designing', max_length=10)),
                ('pattern', designer.models.fields.GridField(null=True)),
                ('title', models.CharField(blank=True, max_length=60)),
                ('rule', models.TextField(blank=True)),
                ('words_hidden', models.BooleanField(default=False)),
                ('attempt', models.PositiveIntegerField(default=0, help_text='So that what was seen is approved.')),
                ('game', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='designer.game')),
                ('student', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='table_seats', to='classroom.student')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Submission',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('grid', designer.models.fields.GridField()),
                ('symbols', models.PositiveSmallIntegerField()),
                ('symbol_set', models.CharField(default='shapes', max_length=10)),
                ('title', models.CharField(blank=True, max_length=60)),
                ('rule', models.TextField(blank=True)),
                ('saved_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('declined', models.BooleanField(default=False)),
                ('student', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='submission', to='classroom.student')),
            ],
            options={
                'ordering': ['saved_at', 'id'],
            },
        ),
        migrations.CreateModel(
            name='Debrief',
            fields=[
                ('round', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, primary_key=True, related_name='debrief', serialize=False, to='designer.round')),
                ('version', models.BigIntegerField(default=0)),
                ('slide', models.CharField(default='pattern', max_length=10)),
                ('step', models.PositiveSmallIntegerField(default=0)),
                ('names_hidden', models.BooleanField(default=False)),
                ('replayed', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='designer.sheet')),
            ],
        ),
        migrations.AddConstraint(
            model_name='sheet',
            constraint=models.UniqueConstraint(fields=('round', 'student'), name='one_sheet_each'),
        ),
        migrations.AddIndex(
            model_name='round',
            index=models.Index(fields=['status', 'par'], name='designer_ro_status_483f55_idx'),
        ),
        migrations.AddConstraint(
            model_name='savedpattern',
            constraint=models.CheckConstraint(condition=models.Q(('teacher', None), ('student', None), _connector='XOR'), name='pattern_is_one_persons'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('game', 'student'), name='one_seat_each'),
        ),
    ]
