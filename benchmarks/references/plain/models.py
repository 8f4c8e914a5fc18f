from django.db import models


class Table(models.Model):
    slug = models.SlugField(unique=True)

    def __str__(self) -> str:
        return self.slug


class Roll(models.Model):
    table = models.ForeignKey(Table, models.CASCADE)
    by = models.CharField(max_length=60)
    dice = models.JSONField()

    def __str__(self) -> str:
        return f"roll {self.pk}"
