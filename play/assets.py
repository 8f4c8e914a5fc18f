"""Tells a page that was left open that the server has been upgraded under it."""

from django.contrib.staticfiles.storage import staticfiles_storage


def edition() -> str:
    """It changes with any script or stylesheet. New markup may not suit the old ones."""
    return str(getattr(staticfiles_storage, "manifest_hash", ""))
