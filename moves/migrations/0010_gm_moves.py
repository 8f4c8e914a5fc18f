from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moves", "0009_imports"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="gm_moves",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="One a line, in a few words. A miss offers them, or else a general set.",
                verbose_name="the GM's moves",
            ),
        ),
    ]
