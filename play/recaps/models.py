from django.db import models

from campaigns.models import Table


class Recap(models.Model):
    """A night's story in the GM's own words. A night without one is written up from its log."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="recaps", db_index=False)
    night = models.PositiveIntegerField()
    text = models.TextField()

    class Meta:
        ordering = ["night"]
        constraints = [models.UniqueConstraint(fields=["table", "night"], name="one_recap_a_night")]

    def __str__(self) -> str:
        return f"night {self.night} of table {self.table_id}"


def join_nights(table: Table, night: int) -> None:
    """This night has taken in the next, so their stories join and later ones move up."""
    for recap in table.recaps.filter(night__gt=night):
        earlier = table.recaps.filter(night=recap.night - 1).first()
        if earlier:
            recap.text = f"{earlier.text}\n\n{recap.text}"
            earlier.delete()
        recap.night -= 1
        recap.save()
