"""The product's routes, and one at which a server under test runs `tabletop demo`."""

from io import StringIO

from django.core.management import call_command
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from tabletop import urls


@csrf_exempt
def demo(request, game):
    printed = StringIO()
    call_command("demo", game=game, json=True, bare="prepared" not in request.GET, stdout=printed)
    return HttpResponse(printed.getvalue(), content_type="application/json")


urlpatterns = [*urls.urlpatterns, path("tests/demo/<game>/", demo)]
