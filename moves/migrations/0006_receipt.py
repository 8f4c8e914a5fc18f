from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("moves", "0005_whole_characters"),
    ]

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("created", models.DateTimeField(auto_now_add=True, db_index=True)),
                ("location", models.TextField(blank=True)),
                ("messages", models.TextField(blank=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
