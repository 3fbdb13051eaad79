from django.db import migrations


class Migration(migrations.Migration):
    """Apart from the conversion, because PostgreSQL alters no table with checks still pending."""

    dependencies = [("classroom", "0004_names")]

    operations = [migrations.RemoveField("activity", "title")]
