from django.db import models


class Receipt(models.Model):
    """A form that was posted to the workshop, by which the same post is known if it comes again."""

    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(auto_now_add=True, db_index=True)
    # Blank while the first post is still being answered.
    location = models.TextField(blank=True)
    messages = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.digest
