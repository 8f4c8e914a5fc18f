from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

import moves.models.step

# fmt: off
COLUMNS = [
    "who", "among", "options", "least", "most", "rating", "stat", "effect", "action", "condition",
    "track", "change", "modifier", "amount", "dice", "guide", "row", "move", "until", "text",
    "heals", "words", "beyond", "starters", "field", "only", "most_if", "least_if", "when",
    "if_picked", "required", "optional", "propose", "up_to_number", "together", "flat", "must_fit",
    "self_too", "one_die",
]
# fmt: on


def gather(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Every cell that was filled in is kept, even one that the step's kind doesn't read."""
    step = apps.get_model("moves", "Step")
    rows, blank = step.objects.using(schema_editor.connection.alias), step()
    for pk, *cells in list(rows.values_list("pk", *COLUMNS)):
        named = zip(COLUMNS, cells, strict=True)
        filled = {name: cell for name, cell in named if cell != getattr(blank, name)}
        rows.filter(pk=pk).update(parameters=filled)


def spread(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    rows = apps.get_model("moves", "Step").objects.using(schema_editor.connection.alias)
    for pk, parameters in list(rows.values_list("pk", "parameters")):
        rows.filter(pk=pk).update(**parameters)


class Migration(migrations.Migration):
    dependencies = [("moves", "0003_urgent_moves_and_fallout")]

    operations = [
        migrations.AddField("step", "parameters", models.JSONField(default=dict, editable=False)),
        migrations.RunPython(gather, spread),
        *(migrations.RemoveField("step", name) for name in COLUMNS),
        migrations.AlterField(
            "step",
            "kind",
            models.CharField(choices=moves.models.step.kind_choices, verbose_name="step"),
        ),
    ]
