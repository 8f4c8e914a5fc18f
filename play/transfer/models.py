from django.db import models
from django.utils import timezone

from campaigns.models import Table


class UnfinishedTable(Table):
    """A table that is being imported. It seats no GM, and its game isn't published."""

    class Meta:
        proxy = True
        default_permissions = ()

    @property
    def revision_id(self) -> int:
        return self.game.revisions.only("pk", "game").latest("number").pk


class Import(models.Model):
    """It lasts as long as its table is unfinished, so what a dead process left can be found."""

    table = models.OneToOneField(UnfinishedTable, models.DO_NOTHING, related_name="+")
    touched = models.DateTimeField(
        null=True, default=timezone.now, help_text="Its last write. Empty once it is given up."
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"import of {self.table}"
