"""Tags for a workshop form whose view is wrapped in `counts_once`."""

from typing import Any
from uuid import uuid4

from django import template
from django.template import RequestContext

from moves.admin.keeping.once import RESTORE, token_of
from moves.admin.keeping.signed_in import account_of

register = template.Library()
register.filter(account_of)


@register.inclusion_tag("admin/keeping/once.html", takes_context=True)
def once(context: RequestContext) -> dict[str, Any]:
    """A form that is drawn again keeps its token, which also names its draft."""
    request = context.request
    return {"request": request, "token": token_of(request) or uuid4().hex}


@register.inclusion_tag("admin/keeping/draft.html", takes_context=True)
def draft(context: RequestContext, replay: bool = False) -> dict[str, Any]:
    """With `replay`, a draft is posted to the view to be drawn, rather than filled in."""
    request = context.request
    drawn = "restored" if RESTORE in request.POST else "posted" if request.POST else "fresh"
    return once(context) | {"replay": replay, "drawn": drawn}
