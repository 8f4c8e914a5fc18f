from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from moves.models import Game, Move, Revision

from .game import GameAdmin
from .move import MoveAdmin
from .revision import RevisionAdmin

admin.site.site_header = admin.site.site_title = "Tabletop"
admin.site.index_title = _("Admin site")
# The header has links of its own, to each section and back to the tables.
admin.site.site_url = None
admin.site.enable_nav_sidebar = False

admin.site.register(Game, GameAdmin)
admin.site.register(Move, MoveAdmin)
admin.site.register(Revision, RevisionAdmin)
