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
    ]
