from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_table_endings")]

    operations = [
        migrations.AlterModelTable("entry", "campaigns_entry"),
        migrations.RenameModel("Entry", "Receipt"),
        migrations.AlterModelOptions("receipt", {}),
        migrations.AlterField(
            "receipt",
            "table",
            models.ForeignKey(
                "campaigns.table", models.CASCADE, related_name="receipts", db_index=False
            ),
        ),
        migrations.AlterField(
            "receipt",
            "seat",
            models.ForeignKey(
                "campaigns.seat", models.SET_NULL, null=True, related_name="receipts"
            ),
        ),
    ]
