from django.db import migrations


def mark_tables(apps, schema_editor):
    for table in apps.get_model("campaigns", "Table").objects.all():
        table.name += " (migrated)"
        table.save(update_fields=["name"])


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0001_initial")]
    operations = [migrations.RunPython(mark_tables)]
