import django.db.models.deletion
from django.db import migrations, models

import play.notebook.models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_scenes"),
        ("characters", "0003_first_faces"),
        ("play", "0003_pictures"),
    ]

    operations = [
        migrations.CreateModel(
            name="Page",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.SlugField(
                        db_index=False,
                        default=play.notebook.models.new_key,
                        help_text="Plays name it by this.",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("npc", "NPC"),
                            ("place", "Place"),
                            ("threat", "Threat"),
                            ("handout", "Handout"),
                            ("table", "Table"),
                        ],
                        max_length=8,
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="name")),
                ("group", models.CharField(blank=True, max_length=60, verbose_name="group")),
                ("position", models.IntegerField(default=0)),
                ("text", models.TextField(blank=True)),
                ("secret", models.TextField(blank=True)),
                (
                    "picture",
                    models.CharField(blank=True, help_text="A picture's key.", max_length=32),
                ),
                (
                    "lines",
                    models.TextField(
                        blank=True,
                        help_text="An NPC's moves, a threat's steps or a table's entries, one a line.",
                    ),
                ),
                (
                    "shown",
                    models.BooleanField(
                        default=False,
                        help_text="Of a place or a handout. A cast or a clock tells for the others.",
                    ),
                ),
                (
                    "met",
                    models.BooleanField(default=False, help_text="It is on the players' list."),
                ),
                ("hp", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("armour", models.PositiveSmallIntegerField(default=0)),
                ("damage", models.CharField(blank=True, max_length=60)),
                ("drive", models.CharField(blank=True, max_length=200)),
                (
                    "count",
                    models.PositiveSmallIntegerField(
                        default=1, help_text="How many come in together."
                    ),
                ),
                ("size", models.PositiveSmallIntegerField(default=6)),
                ("dice", models.CharField(blank=True, max_length=40)),
                ("on_a_miss", models.BooleanField(default=False)),
                (
                    "cast",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The sheets that it has come in as.",
                        related_name="pages",
                        to="characters.character",
                    ),
                ),
                (
                    "clock",
                    models.OneToOneField(
                        blank=True,
                        help_text="A threat has none until it is ticked or shown, so that no roll carries it.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="page",
                        to="campaigns.clock",
                    ),
                ),
                ("links", models.ManyToManyField(blank=True, to="play.page")),
                (
                    "open_links",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Those of its links that players see, once they've met both.",
                        to="play.page",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="pages",
                        to="campaigns.table",
                    ),
                ),
            ],
            options={
                "ordering": ["position", "pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("table", "key"), name="one_page_a_key")
                ],
            },
        ),
    ]
