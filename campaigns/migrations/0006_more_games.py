import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_scenes"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="held_by",
            field=models.OneToOneField(
                blank=True,
                editable=False,
                help_text="The GM's seat, if this is where that GM plays a character of their own.",
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="campaigns.seat",
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="no_gm",
            field=models.BooleanField(default=False),
        ),
    ]
