import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_scenes"),
        ("characters", "0002_faces"),
        ("play", "0004_notebook"),
    ]

    operations = [
        migrations.AddField(
            model_name="play",
            name="whisperer",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="whispers",
                to="characters.character",
            ),
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.CharField(help_text="A secret.", max_length=300)),
                (
                    "since",
                    models.PositiveBigIntegerField(
                        help_text="The table's version when it was set."
                    ),
                ),
                (
                    "set_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "not_before",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="A rate limit's end, or that of one process's claim.",
                    ),
                ),
                (
                    "setbacks",
                    models.PositiveSmallIntegerField(default=0, help_text="Failed tries in a row."),
                ),
                ("delivered", models.DateTimeField(blank=True, null=True)),
                ("failure", models.CharField(blank=True, max_length=16)),
                ("failed", models.DateTimeField(blank=True, null=True)),
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="webhook",
                        to="campaigns.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "due",
                    models.PositiveBigIntegerField(
                        blank=True,
                        help_text="The table's version at a change that is yet to be sent.",
                        null=True,
                    ),
                ),
                (
                    "digest",
                    models.CharField(
                        blank=True,
                        help_text="Of what Discord has, or may have, been given.",
                        max_length=64,
                    ),
                ),
                (
                    "message",
                    models.CharField(blank=True, help_text="Discord's id for it.", max_length=20),
                ),
                (
                    "play",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="play.play",
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="play.webhook",
                        to_field="table",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("due__isnull", False)),
                        fields=["webhook", "due"],
                        name="due_deliveries",
                    )
                ],
            },
        ),
    ]
