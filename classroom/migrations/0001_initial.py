import classroom.codes
import django.db.models.deletion
import django.utils.timezone
import live.ids
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Teacher',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('password', models.CharField(max_length=128, verbose_name='password')),
                ('last_login', models.DateTimeField(blank=True, null=True, verbose_name='last login')),
                ('username', models.CharField(max_length=150, unique=True, verbose_name='username')),
                ('name', models.CharField(max_length=60, verbose_name='name')),
                ('is_owner', models.BooleanField(default=False, help_text='Looks after the other teachers.')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Classroom',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=60, verbose_name='name')),
                ('code', models.CharField(default=classroom.codes.new_class_code, max_length=12, unique=True)),
                ('time_zone', models.CharField(default='UTC', max_length=64, verbose_name='time zone')),
                ('language', models.CharField(default='en', max_length=10, verbose_name='language')),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('archived', models.BooleanField(default=False)),
                ('sample', models.BooleanField(default=False, help_text='Made for trying things out.')),
                ('approves_newcomers', models.BooleanField(default=False)),
                ('shown', models.CharField(choices=[('everyone', 'Everyone’s scores'), ('top', 'The top few, and one’s own place'), ('own', 'Only one’s own')], default='top', max_length=10)),
                ('aliases', models.BooleanField(default=False)),
                ('designer_points_count', models.BooleanField(default=True)),
                ('free_play', models.BooleanField(default=False, help_text='Students may start their own matches.')),
                ('wall', models.CharField(blank=True, help_text='The path that projectors show.', max_length=200)),
                ('version', models.BigIntegerField(default=1, help_text="Grows when the class's view changes.")),
                ('revision', models.BigIntegerField(default=1, help_text='Grows when any view in it may have.')),
                ('teachers', models.ManyToManyField(related_name='classes', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Activity',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('game', models.CharField(help_text='The slug of a registered game.', max_length=20)),
                ('kind', models.CharField(help_text='Also the URL name of its page.', max_length=20)),
                ('title', models.CharField(help_text="Holds no secret and no student's name.", max_length=120)),
                ('state', models.CharField(choices=[('current', 'Current'), ('suspended', 'Suspended'), ('over', 'Over')], default='current', max_length=10)),
                ('whole_class', models.BooleanField(default=True)),
                ('summons', models.BooleanField(default=True, help_text="Its players' screens move to it.")),
                ('counts', models.BooleanField(default=True, help_text='False for a warm-up or a friendly match.')),
                ('voided', models.BooleanField(default=False)),
                ('started_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('ended_at', models.DateTimeField(null=True)),
                ('parent', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='parts', to='classroom.activity')),
                ('classroom', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='activities', to='classroom.classroom')),
            ],
            options={
                'verbose_name_plural': 'activities',
                'ordering': ['started_at', 'id'],
            },
        ),
        migrations.CreateModel(
            name='Link',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('purpose', models.CharField(choices=[('first', 'First Teacher'), ('invitation', 'Invitation'), ('password', 'Password'), ('demo', 'Demo')], max_length=10)),
                ('secret_hash', models.CharField(max_length=64, unique=True)),
                ('expires_at', models.DateTimeField()),
                ('classroom', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='links', to='classroom.classroom')),
                ('teacher', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='links', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='StandIn',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('place', models.PositiveSmallIntegerField()),
                ('mu', models.FloatField()),
                ('sigma', models.FloatField()),
                ('activity', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='stand_ins', to='classroom.activity')),
            ],
        ),
        migrations.CreateModel(
            name='Student',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=60, verbose_name='name')),
                ('alias', models.CharField(max_length=60)),
                ('status', models.CharField(choices=[('admitted', 'Admitted'), ('waiting', 'Waiting'), ('removed', 'Removed'), ('bot', 'Bot')], default='admitted', max_length=10)),
                ('hidden', models.BooleanField(default=False, help_text='Others see the alias, not the name.')),
                ('code', models.CharField(default=classroom.codes.new_personal_code, max_length=12, unique=True)),
                ('joined_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('arrived', models.BooleanField(default=False, help_text='Someone has signed in to the seat.')),
                ('bot_strength', models.CharField(blank=True, max_length=10)),
                ('extra_time', models.PositiveSmallIntegerField(default=0, help_text='Per cent, on every timer.')),
                ('listed', models.BooleanField(default=False)),
                ('gradebook_id', models.CharField(blank=True, help_text="Canvas's own id.", max_length=254)),
                ('sis_id', models.CharField(blank=True, max_length=254)),
                ('login', models.CharField(blank=True, max_length=254)),
                ('email', models.CharField(blank=True, max_length=254)),
                ('section', models.CharField(blank=True, max_length=254)),
                ('classroom', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='students', to='classroom.classroom')),
            ],
            options={
                'ordering': ['name', 'joined_at', 'id'],
            },
        ),
        migrations.AddField(
            model_name='activity',
            name='players',
            field=models.ManyToManyField(related_name='activities', to='classroom.student'),
        ),
        migrations.CreateModel(
            name='Term',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=60, verbose_name='name')),
                ('started_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('ended_at', models.DateTimeField(blank=True, null=True)),
                ('classroom', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='terms', to='classroom.classroom')),
            ],
            options={
                'ordering': ['started_at'],
            },
        ),
        migrations.AddField(
            model_name='activity',
            name='term',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='activities', to='classroom.term'),
        ),
        migrations.CreateModel(
            name='SignIn',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('kind', models.CharField(choices=[('shared', 'Shared Device'), ('own', 'Own Device'), ('token', 'Token')], max_length=10)),
                ('label', models.CharField(blank=True, max_length=60)),
                ('token_hash', models.CharField(blank=True, db_index=True, max_length=64)),
                ('created_at', models.DateTimeField(default=django.utils.timezone.now)),
                ('expires_at', models.DateTimeField(null=True)),
                ('teacher', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='sign_ins', to=settings.AUTH_USER_MODEL)),
                ('student', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='sign_ins', to='classroom.student')),
            ],
            options={
                'constraints': [models.CheckConstraint(condition=models.Q(('teacher', None), ('student', None), _connector='XOR'), name='sign_in_is_one_persons')],
            },
        ),
        migrations.CreateModel(
            name='Result',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('role', models.CharField(choices=[('player', 'Player'), ('designer', 'Designer')], default='player', max_length=10)),
                ('score', models.IntegerField()),
                ('asked', models.PositiveSmallIntegerField(help_text='Cells, in a Designer round.', null=True)),
                ('outcome', models.CharField(blank=True, choices=[('won', 'Won'), ('drawn', 'Drawn'), ('lost', 'Lost')], max_length=10)),
                ('place', models.PositiveSmallIntegerField(help_text='In a match, from 1.', null=True)),
                ('counts', models.BooleanField(default=True, help_text='False where the game keeps it off boards.')),
                ('voided', models.BooleanField(default=False)),
                ('activity', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='classroom.activity')),
                ('student', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='results', to='classroom.student')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('activity', 'student', 'role'), name='scored_once')],
            },
        ),
        migrations.AddConstraint(
            model_name='term',
            constraint=models.UniqueConstraint(condition=models.Q(('ended_at', None)), fields=('classroom',), name='one_current_term'),
        ),
        migrations.AddIndex(
            model_name='activity',
            index=models.Index(fields=['classroom', 'state'], name='classroom_a_classro_8b4298_idx'),
        ),
    ]
