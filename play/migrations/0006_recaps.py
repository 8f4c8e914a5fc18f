from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("play", "0005_talk")]

    operations = []
