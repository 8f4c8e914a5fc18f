from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0002_unfinished_imports")]

    operations = []
