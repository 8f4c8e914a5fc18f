import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0005_talk")]

    operations = [
        migrations.CreateModel(
            name="Recap",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("night", models.PositiveIntegerField()),
                ("text", models.TextField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recaps",
                        to="campaigns.table",
                    ),
                ),
            ],
            options={
                "ordering": ["night"],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "night"), name="one_recap_a_night")
                ],
            },
        ),
    ]
