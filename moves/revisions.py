from functools import lru_cache

from .engine import rules
from .models import Revision


@lru_cache(maxsize=256)
def rules_of(revision_id: int) -> rules.Game:
    """Revisions never change, so each process reads one only once."""
    return Revision.objects.get(pk=revision_id).read()
