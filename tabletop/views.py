from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    # A real table, since SQLite answers SELECT 1 even when its file is gone.
    ContentType.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")
