"""Only labels and hints change, so the database is left alone."""

from django.db import migrations, models
from django.db.migrations.state import ProjectState

import moves.models.step


class Relabel(migrations.SeparateDatabaseAndState):
    def state_forwards(self, app_label: str, state: ProjectState) -> None:
        # Django rebuilds the models after each operation, unless they have yet to be built.
        vars(state).pop("apps", None)
        super().state_forwards(app_label, state)


class Migration(migrations.Migration):
    dependencies = [
        ("moves", "0006_receipt"),
    ]

    operations = [
        Relabel(
            state_operations=[
                migrations.AlterModelOptions(
                    name="margin",
                    options={
                        "ordering": ["position", "pk"],
                        "verbose_name": "degree of victory",
                        "verbose_name_plural": "degrees of victory",
                    },
                ),
                migrations.AlterModelOptions(
                    name="preset",
                    options={
                        "ordering": ["position", "pk"],
                        "verbose_name": "suggested power",
                        "verbose_name_plural": "suggested powers",
                    },
                ),
                migrations.AlterModelOptions(
                    name="step",
                    options={
                        "ordering": ["position", "pk"],
                        "verbose_name": "effect",
                        "verbose_name_plural": "effects",
                    },
                ),
                migrations.AlterField(
                    model_name="condition",
                    name="dis_on",
                    field=models.CharField(blank=True, verbose_name="gives disadvantage on"),
                ),
                migrations.AlterField(
                    model_name="condition",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="condition",
                    name="moves",
                    field=models.JSONField(
                        blank=True,
                        default=list,
                        help_text="With none, it is all of them.",
                        verbose_name="of these moves",
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="bonus_least",
                    field=models.IntegerField(
                        blank=True, null=True, verbose_name="lowest total bonus"
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="bonus_most",
                    field=models.IntegerField(
                        blank=True, null=True, verbose_name="highest total bonus"
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="conditions_full",
                    field=models.CharField(
                        blank=True, verbose_name="marking the last Condition starts the move"
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="dice",
                    field=models.CharField(
                        default="2d6",
                        help_text="“2d6” adds a stat to two dice. “Pool of d6” rolls as many dice as the stat, and reads the highest.",
                        verbose_name="dice",
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="empty_pool",
                    field=models.PositiveIntegerField(
                        default=2,
                        help_text="This many dice, and reads the lowest.",
                        verbose_name="with no dice, roll",
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="fallback_compares",
                    field=models.BooleanField(
                        default=False,
                        verbose_name="that move's total counts against the attacker's",
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="how_to",
                    field=models.TextField(
                        blank=True,
                        help_text="Opens the rulebook. **Bold** and lists work.",
                        verbose_name="how to play",
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="ill_suited",
                    field=models.TextField(
                        blank=True,
                        help_text="Blank if the game has no such rule.",
                        verbose_name="if the GM calls a roll ill-suited, its card says",
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        unique=True,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="most_dice",
                    field=models.PositiveIntegerField(
                        default=10, verbose_name="most dice in a pool"
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="variant_field",
                    field=models.CharField(
                        blank=True,
                        help_text="Any move can be made with a power from this list, and then rolls its stat.",
                        verbose_name="moves can be powered by",
                    ),
                ),
                migrations.AlterField(
                    model_name="game",
                    name="variant_label",
                    field=models.CharField(blank=True, verbose_name="word for a powered move"),
                ),
                migrations.AlterField(
                    model_name="guide",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="houserule",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="item",
                    name="damage",
                    field=models.CharField(
                        blank=True,
                        help_text="Dice such as d10 replace the damage die. A number such as +1 adds to it.",
                        verbose_name="damage",
                    ),
                ),
                migrations.AlterField(
                    model_name="item",
                    name="field",
                    field=models.CharField(verbose_name="goes in the sheet's list"),
                ),
                migrations.AlterField(
                    model_name="item",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="item",
                    name="needs_at_least",
                    field=models.IntegerField(default=0, verbose_name="of at least"),
                ),
                migrations.AlterField(
                    model_name="item",
                    name="slot",
                    field=models.CharField(
                        blank=True,
                        help_text="Such as “hands”. Only one thing there is in use at a time.",
                        verbose_name="worn or held in",
                    ),
                ),
                migrations.AlterField(
                    model_name="item",
                    name="uses_return",
                    field=models.CharField(
                        blank=True,
                        help_text="Type “scene”, “night”, or a moment such as “camp” that a move announces.",
                        verbose_name="uses come back at the next",
                    ),
                ),
                migrations.AlterField(
                    model_name="modifierkind",
                    name="effect",
                    field=models.CharField(
                        choices=[
                            ("bonus", "Adds to the roll"),
                            ("adv", "Gives advantage"),
                            ("dis", "Gives disadvantage"),
                            ("token", "Is held to spend later, like hold"),
                            ("note", "Is only a note"),
                        ],
                        default="bonus",
                        verbose_name="effect",
                    ),
                ),
                migrations.AlterField(
                    model_name="modifierkind",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="modifierkind",
                    name="opt_in",
                    field=models.BooleanField(
                        default=False, verbose_name="the player chooses when to use it"
                    ),
                ),
                migrations.AlterField(
                    model_name="modifierkind",
                    name="stacks",
                    field=models.BooleanField(
                        default=True, verbose_name="a character can have several at once"
                    ),
                ),
                migrations.AlterField(
                    model_name="modifierkind",
                    name="until",
                    field=models.CharField(
                        blank=True,
                        help_text="Type “scene”, “night”, or a moment such as “camp” that a move announces.",
                        verbose_name="lasts until the next",
                    ),
                ),
                migrations.AlterField(
                    model_name="modifierkind",
                    name="while_needs",
                    field=models.CharField(
                        blank=True, verbose_name="lasts only while they can make the move"
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="always",
                    field=models.BooleanField(
                        default=False,
                        verbose_name="it applies by itself, without the player choosing it",
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="damage",
                    field=models.CharField(
                        blank=True,
                        help_text="Dice such as d10 replace the damage die. A number such as +1 adds to it.",
                        verbose_name="gives damage",
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="dice",
                    field=models.CharField(
                        blank=True,
                        help_text="Such as “2d6” or “pool of d6”. Blank uses the game's.",
                        verbose_name="its own dice",
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="early",
                    field=models.BooleanField(
                        default=False, verbose_name="its first effects come before anything else"
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="hook_entry",
                    field=models.CharField(blank=True, verbose_name="only with the power called"),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="hook_stat",
                    field=models.CharField(blank=True, verbose_name="those moves then roll"),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="hook_track",
                    field=models.CharField(blank=True, verbose_name="or roll the track"),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="hooks_onto",
                    field=models.JSONField(
                        blank=True,
                        default=list,
                        help_text="With none chosen, it changes every move with a roll.",
                        verbose_name="it changes",
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="how_to",
                    field=models.TextField(
                        blank=True,
                        help_text="**Bold** and lists work.",
                        verbose_name="how to use it",
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="most_helpers",
                    field=models.PositiveIntegerField(
                        default=0,
                        help_text="0 means no limit.",
                        verbose_name="most helpers on one roll",
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="needs_at_least",
                    field=models.IntegerField(blank=True, null=True, verbose_name="to be at least"),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="needs_at_most",
                    field=models.IntegerField(blank=True, null=True, verbose_name="to be at most"),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="needs_field",
                    field=models.CharField(blank=True, verbose_name="made with a power from"),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="use",
                    field=models.CharField(
                        choices=[
                            ("player", "A player makes it at any time"),
                            ("offered", "It is offered when its needs are met"),
                            ("opened", "Another move or a full track starts it"),
                            ("gm", "The GM starts it"),
                            ("help", "It helps someone else's roll"),
                            ("hook", "It changes other moves"),
                            ("trait", "It is always on"),
                            ("advance", "It is an advance"),
                            ("creation", "It asks a new character's questions"),
                        ],
                        default="player",
                        verbose_name="how it starts",
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="uses_return",
                    field=models.CharField(
                        blank=True,
                        help_text="Type “scene”, “night”, or a moment such as “camp” that a move announces.",
                        verbose_name="uses come back at the next",
                    ),
                ),
                migrations.AlterField(
                    model_name="move",
                    name="variant_note",
                    field=models.TextField(
                        blank=True, verbose_name="what changes when it is powered"
                    ),
                ),
                migrations.AlterField(
                    model_name="option",
                    name="blank",
                    field=models.CharField(
                        blank=True, verbose_name="a blank for the player to fill in"
                    ),
                ),
                migrations.AlterField(
                    model_name="option",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="option",
                    name="price",
                    field=models.CharField(
                        blank=True,
                        help_text="What its effects cost is always shown too.",
                        verbose_name="price in words",
                    ),
                ),
                migrations.AlterField(
                    model_name="option",
                    name="stat",
                    field=models.CharField(blank=True, verbose_name="picking it rolls the stat"),
                ),
                migrations.AlterField(
                    model_name="option",
                    name="when",
                    field=models.CharField(
                        choices=[
                            ("always", "Always"),
                            ("plain", "Only when not powered"),
                            ("variant", "Only when powered"),
                        ],
                        default="always",
                        verbose_name="offered",
                    ),
                ),
                migrations.AlterField(
                    model_name="outcome",
                    name="top_faces",
                    field=models.PositiveIntegerField(
                        default=0,
                        help_text="2 means a double. 0 uses the range.",
                        verbose_name="or this many dice at their highest",
                    ),
                ),
                migrations.AlterField(
                    model_name="outcome",
                    name="variant_text",
                    field=models.TextField(blank=True, verbose_name="when powered, the card says"),
                ),
                migrations.AlterField(
                    model_name="outcome",
                    name="when",
                    field=models.CharField(
                        choices=[
                            ("always", "Always"),
                            ("plain", "Only when not powered"),
                            ("variant", "Only when powered"),
                        ],
                        default="always",
                        verbose_name="applies",
                    ),
                ),
                migrations.AlterField(
                    model_name="playbook",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="playbook",
                    name="maxima",
                    field=models.JSONField(
                        blank=True, default=dict, verbose_name="starting maximums"
                    ),
                ),
                migrations.AlterField(
                    model_name="playbook",
                    name="text",
                    field=models.TextField(
                        blank=True, help_text="**Bold** and lists work.", verbose_name="description"
                    ),
                ),
                migrations.AlterField(
                    model_name="sheetfield",
                    name="cost_label",
                    field=models.CharField(
                        blank=True,
                        help_text="Blank if powers have none.",
                        verbose_name="word for a power's cost",
                    ),
                ),
                migrations.AlterField(
                    model_name="sheetfield",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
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
                            ("damage", "A damage die"),
                            ("armour", "Armour"),
                        ],
                        default="text",
                        verbose_name="holds",
                    ),
                ),
                migrations.AlterField(
                    model_name="sheetfield",
                    name="stat_label",
                    field=models.CharField(blank=True, verbose_name="word for a power's stat"),
                ),
                migrations.AlterField(
                    model_name="stat",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="step",
                    name="hook",
                    field=models.CharField(default="start", verbose_name="belongs under"),
                ),
                migrations.AlterField(
                    model_name="step",
                    name="kind",
                    field=models.CharField(
                        choices=moves.models.step.kind_choices, verbose_name="effect"
                    ),
                ),
                migrations.AlterField(
                    model_name="tiekind",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="tiekind",
                    name="moves",
                    field=models.JSONField(
                        blank=True,
                        default=list,
                        help_text="With none, it is all of them.",
                        verbose_name="of these moves",
                    ),
                ),
                migrations.AlterField(
                    model_name="track",
                    name="key",
                    field=models.SlugField(
                        allow_unicode=True,
                        db_index=False,
                        help_text="It is made from the name, and can't be changed later.",
                        max_length=64,
                        verbose_name="short name",
                    ),
                ),
                migrations.AlterField(
                    model_name="track",
                    name="pips",
                    field=models.PositiveIntegerField(
                        default=0,
                        help_text="With 0, the sheet shows a number.",
                        verbose_name="boxes to mark",
                    ),
                ),
                migrations.AlterField(
                    model_name="track",
                    name="refills",
                    field=models.CharField(
                        blank=True,
                        help_text="Type “scene”, “night”, or a moment such as “camp” that a move announces.",
                        verbose_name="goes back to its start at the next",
                    ),
                ),
                migrations.AlterField(
                    model_name="track",
                    name="when_full",
                    field=models.CharField(blank=True, verbose_name="when full, starts the move"),
                ),
                migrations.AlterField(
                    model_name="track",
                    name="when_restored",
                    field=models.CharField(
                        blank=True, verbose_name="on rising from 0, starts the move"
                    ),
                ),
                migrations.AlterConstraint(
                    model_name="move",
                    name="one_move_per_key",
                    constraint=models.UniqueConstraint(
                        fields=("game", "key"),
                        name="one_move_per_key",
                        violation_error_message="This game already has a move with this short name.",
                    ),
                ),
            ]
        ),
    ]
