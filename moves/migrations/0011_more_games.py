import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moves", "0010_gm_moves"),
    ]

    operations = [
        migrations.AddField(
            model_name="item",
            name="comes_with",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="Only they can declare it as needed. With none, everyone can.",
                verbose_name="comes with the playbook or move",
            ),
        ),
        migrations.AddField(
            model_name="move",
            name="comes_with",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="It comes and goes with them, and isn't listed on the sheet.",
                verbose_name="or it comes with the playbook or move",
            ),
        ),
        migrations.AddField(
            model_name="rolltable",
            name="on_doubles",
            field=models.CharField(blank=True, verbose_name="said when the dice show doubles"),
        ),
        migrations.AddField(
            model_name="sheetfield",
            name="levels",
            field=models.JSONField(blank=True, default=list, verbose_name="levels"),
        ),
        migrations.AddField(
            model_name="sheetfield",
            name="moves",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="With none, it is all of them.",
                verbose_name="injuries hinder the moves",
            ),
        ),
        migrations.AddField(
            model_name="sheetfield",
            name="track",
            field=models.CharField(blank=True, verbose_name="a new injury empties the track"),
        ),
        migrations.AddField(
            model_name="sheetfield",
            name="when_full",
            field=models.CharField(blank=True, verbose_name="past the last level, starts the move"),
        ),
        migrations.AddField(
            model_name="stat",
            name="counts",
            field=models.JSONField(
                blank=True,
                default=list,
                help_text="It is then never set: it is how many of these are above 0.",
                verbose_name="worked out from",
            ),
        ),
        migrations.AddField(
            model_name="track",
            name="burns_to",
            field=models.IntegerField(
                blank=True,
                help_text="Its value takes the place of the score against challenge dice.",
                null=True,
                verbose_name="can be burned, and then resets to",
            ),
        ),
        migrations.AddField(
            model_name="track",
            name="cancels",
            field=models.BooleanField(
                default=False,
                verbose_name="below zero, it cancels an action die that shows as much",
            ),
        ),
        migrations.AddField(
            model_name="track",
            name="dealt",
            field=models.BooleanField(
                default=False, verbose_name="the GM can raise it as a consequence"
            ),
        ),
        migrations.AddField(
            model_name="track",
            name="lowered_by",
            field=models.JSONField(
                blank=True, default=list, verbose_name="its maximum and its reset are lowered by"
            ),
        ),
        migrations.AddField(
            model_name="track",
            name="rolls_over",
            field=models.BooleanField(
                default=False, verbose_name="when full, it starts again from 0 and keeps the excess"
            ),
        ),
        migrations.AddField(
            model_name="track",
            name="stopped_by",
            field=models.JSONField(
                blank=True, default=list, verbose_name="it can't rise while marked"
            ),
        ),
        migrations.AlterField(
            model_name="rolltable",
            name="rows",
            field=models.TextField(
                blank=True,
                help_text="One a line. Each may begin with its totals, as in “1-3 Rain”. [[Omens]] rolls the table of that name too, and [[Omens ×2]] gives two of its results.",
                verbose_name="results",
            ),
        ),
        migrations.AlterField(
            model_name="sheetfield",
            name="kind",
            field=models.CharField(
                choices=[
                    ("text", "A line of text"),
                    ("long", "Long text"),
                    ("number", "A number"),
                    ("choice", "A choice"),
                    ("entries", "A list of powers, each with a stat"),
                    ("things", "A list of things, such as gear or spells"),
                    ("slots", "Injuries, in slots by level"),
                    ("damage", "A damage die"),
                    ("armour", "Armour"),
                ],
                default="text",
                verbose_name="holds",
            ),
        ),
        migrations.CreateModel(
            name="ProgressList",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, verbose_name="order")),
                (
                    "key",
                    models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                ("label", models.CharField(verbose_name="name")),
                (
                    "holders",
                    models.CharField(
                        choices=[
                            ("pcs", "Players' characters"),
                            ("npcs", "NPCs"),
                            ("everyone", "Everyone"),
                            ("shared", "Shared sheets"),
                        ],
                        default="pcs",
                        verbose_name="who has it",
                    ),
                ),
                ("hint", models.CharField(blank=True, verbose_name="hint")),
                ("boxes", models.PositiveIntegerField(default=10, verbose_name="boxes")),
                ("ticks", models.PositiveIntegerField(default=1, verbose_name="ticks in a box")),
                ("least", models.IntegerField(default=0, verbose_name="lowest")),
                ("ranks", models.JSONField(blank=True, default=list, verbose_name="ranks")),
                (
                    "sharable",
                    models.BooleanField(
                        default=False, verbose_name="a track can be shared with the table"
                    ),
                ),
                (
                    "always",
                    models.JSONField(
                        blank=True,
                        default=list,
                        help_text="One a line.",
                        verbose_name="tracks that are always there",
                    ),
                ),
                (
                    "closed",
                    models.BooleanField(default=False, verbose_name="no others can be added"),
                ),
                (
                    "when_full",
                    models.CharField(blank=True, verbose_name="when full, starts the move"),
                ),
                (
                    "track",
                    models.CharField(blank=True, verbose_name="a full box adds to the track"),
                ),
                ("earns", models.PositiveIntegerField(default=0, verbose_name="how much it adds")),
                (
                    "starts_over",
                    models.BooleanField(
                        default=False,
                        help_text="From then on it counts as full for rolls.",
                        verbose_name="a full track starts over",
                    ),
                ),
                (
                    "earns_again",
                    models.PositiveIntegerField(
                        default=0, verbose_name="how much a box adds after that"
                    ),
                ),
                (
                    "at_a_glance",
                    models.BooleanField(default=True, verbose_name="shown in the party list"),
                ),
                (
                    "comes_with",
                    models.JSONField(
                        blank=True,
                        default=list,
                        help_text="With none, everyone has it.",
                        verbose_name="comes with the playbook or move",
                    ),
                ),
                ("section", models.CharField(blank=True, verbose_name="under the heading")),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="progress_lists",
                        to="moves.game",
                    ),
                ),
            ],
            options={
                "verbose_name": "list of progress tracks",
                "verbose_name_plural": "lists of progress tracks",
                "ordering": ["position", "pk"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Rank",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0, verbose_name="order")),
                (
                    "key",
                    models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                ("label", models.CharField(verbose_name="name")),
                (
                    "mark",
                    models.PositiveIntegerField(
                        default=1, verbose_name="ticks that one mark fills"
                    ),
                ),
                (
                    "boxes",
                    models.PositiveIntegerField(
                        default=0,
                        help_text="With 0, as many as its list says.",
                        verbose_name="boxes",
                    ),
                ),
                ("reward", models.PositiveIntegerField(default=0, verbose_name="reward")),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ranks",
                        to="moves.game",
                    ),
                ),
            ],
            options={
                "verbose_name": "rank",
                "verbose_name_plural": "ranks",
                "ordering": ["position", "pk"],
                "abstract": False,
            },
        ),
    ]
