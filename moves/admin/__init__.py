from django.contrib import admin
from django.urls import URLPattern, URLResolver
from django.utils.translation import gettext_lazy as _

from moves.models import Game, Move, Playbook, Revision

from .game import GameAdmin
from .move import MoveAdmin
from .playbook import PlaybookAdmin
from .revision import RevisionAdmin

admin.site.site_header = admin.site.site_title = "Tabletop"
admin.site.index_title = _("Workshop")
admin.site.index_template = "admin/moves/home.html"
# The header has links of its own, to each section and back to the tables.
admin.site.site_url = None
admin.site.enable_nav_sidebar = False


def _urls_without_shortcut() -> list[URLPattern | URLResolver]:
    """Django's "view on site" tells any staff the address of any row, a seat's secret link too."""
    urls = admin.AdminSite.get_urls(admin.site)
    return [url for url in urls if getattr(url, "name", "") != "view_on_site"]


admin.site.get_urls = _urls_without_shortcut  # type: ignore[method-assign]

admin.site.register(Game, GameAdmin)
admin.site.register(Move, MoveAdmin)
admin.site.register(Playbook, PlaybookAdmin)
admin.site.register(Revision, RevisionAdmin)
