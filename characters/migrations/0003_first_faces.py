from collections import defaultdict

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from characters.faces import Face, first_face


def give_faces(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    characters = apps.get_model("characters", "Character").objects.using(
        schema_editor.connection.alias
    )
    parties = defaultdict[int, list[Face]](list)
    # Those in play choose first.
    rows = list(characters.filter(colour="").order_by("retired", "pk").only("table", "name", "npc"))
    for row in rows:
        face = first_face(row.name, row.npc, parties[row.table_id])
        row.colour, row.emblem = face.colour, face.emblem
        if not row.npc:
            parties[row.table_id].append(face)
    characters.bulk_update(rows, ["colour", "emblem"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("characters", "0002_faces")]

    operations = [migrations.RunPython(give_faces, migrations.RunPython.noop)]
