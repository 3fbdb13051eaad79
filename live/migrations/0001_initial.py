from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Receipt',
            fields=[
                ('pk', models.CompositePrimaryKey('person', 'route', 'key', blank=True, editable=False, primary_key=True, serialize=False)),
                ('person', models.CharField(max_length=16)),
                ('route', models.CharField(max_length=80)),
                ('key', models.CharField(max_length=100)),
                ('made', models.CharField(help_text='The id of what it made, if anything.', max_length=16)),
                ('day', models.PositiveIntegerField(db_index=True, help_text="The date's ordinal.")),
            ],
        ),
    ]
