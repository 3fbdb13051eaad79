import django.db.models.deletion
import django.utils.timezone
import live.ids
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('classroom', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Challenge',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('game', models.CharField(max_length=20)),
                ('stored_terms', models.JSONField()),
                ('expires_at', models.DateTimeField()),
                ('challenger', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='challenges', to='classroom.student')),
                ('classroom', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='challenges', to='classroom.classroom')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Invitation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('bot', models.CharField(blank=True, choices=[('easy', 'Easy bot'), ('strong', 'Strong bot')], max_length=10)),
                ('answer', models.CharField(blank=True, choices=[('accepted', 'Accepted'), ('declined', 'Declined')], max_length=10)),
                ('challenge', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='invitations', to='pattern_games.challenge')),
                ('student', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='invitations', to='classroom.student')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.CharField(default=live.ids.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('game', models.CharField(max_length=20)),
                ('status', models.CharField(choices=[('playing', 'Playing'), ('paused', 'Paused'), ('finished', 'Finished')], default='playing', max_length=10)),
                ('paired', models.BooleanField(help_text='The teacher set it up.')),
                ('abandoned', models.BooleanField(default=False, help_text='It was ended without a result.')),
                ('stored_setup', models.JSONField()),
                ('stored_state', models.JSONField()),
                ('logged', models.PositiveIntegerField(default=0, help_text='How many events its log holds.')),
                ('version', models.PositiveIntegerField(default=1)),
                ('outdated_at', models.BigIntegerField(default=0, help_text='Moves on older views are stale.')),
                ('clock_zero', models.DateTimeField(default=django.utils.timezone.now, help_text='Moves on by each pause.')),
                ('paused_at', models.DateTimeField(null=True)),
                ('turn_clock', models.PositiveSmallIntegerField(help_text='Seconds for a turn.', null=True)),
                ('turn_ends', models.FloatField(null=True)),
                ('bot_plan', models.JSONField(help_text='The next move that a bot means to make.', null=True)),
                ('think_at', models.DateTimeField(db_index=True, help_text='Ask the bots again then.', null=True)),
                ('wake_at', models.DateTimeField(db_index=True, help_text='A timer or result is due.', null=True)),
                ('rematch_open', models.BooleanField(default=True, help_text='Until the lesson ends.')),
                ('activity', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='match', to='classroom.activity')),
                ('classroom', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='classroom.classroom')),
                ('rematch', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='pattern_games.match')),
            ],
            options={
                'verbose_name_plural': 'matches',
            },
        ),
        migrations.CreateModel(
            name='LogLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('event', models.JSONField()),
                ('match', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='log', to='pattern_games.match')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('bot', models.CharField(blank=True, choices=[('easy', 'Easy bot'), ('strong', 'Strong bot')], max_length=10)),
                ('ruling', models.CharField(blank=True, choices=[('forfeit', 'Forfeit'), ('void', 'Void')], max_length=10)),
                ('wants_rematch', models.BooleanField(default=False)),
                ('match', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seats', to='pattern_games.match')),
                ('student', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='match_seats', to='classroom.student')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddIndex(
            model_name='match',
            index=models.Index(fields=['classroom', 'status'], name='pattern_gam_classro_a87fb0_idx'),
        ),
        migrations.AddConstraint(
            model_name='logline',
            constraint=models.UniqueConstraint(fields=('match', 'number'), name='logged_once'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('match', 'number'), name='one_to_a_seat'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('match', 'student'), name='one_seat_in_a_match'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.CheckConstraint(condition=models.Q(('ruling', ''), models.Q(('bot', ''), _negated=True), _connector='OR'), name='ruled_on_takeover'),
        ),
    ]
