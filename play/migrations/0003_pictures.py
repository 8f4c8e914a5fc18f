import django.db.models.deletion
from django.db import migrations, models

import play.pictures.models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0005_scenes"), ("play", "0002_unfinished_imports")]

    operations = [
        migrations.CreateModel(
            name="Picture",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(default=play.pictures.models.new_key, max_length=32)),
                ("kind", models.CharField(max_length=16)),
                ("size", models.PositiveIntegerField(help_text="The bytes of both copies.")),
                ("small", models.BinaryField()),
                ("full", models.BinaryField()),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pictures",
                        to="campaigns.table",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("table", "key"), name="one_picture_a_key")
                ],
            },
        ),
    ]
