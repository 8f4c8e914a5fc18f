import secrets

from django.db import models

from campaigns.models import Table


def new_key() -> str:
    return secrets.token_hex(12)


class Picture(models.Model):
    """It never changes, so browsers may keep it. It is in the database, so backups hold it."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="pictures", db_index=False)
    key = models.CharField(max_length=32, default=new_key)
    kind = models.CharField(max_length=16)
    size = models.PositiveIntegerField(help_text="The bytes of both copies.")
    small = models.BinaryField()
    full = models.BinaryField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_picture_a_key")]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"
