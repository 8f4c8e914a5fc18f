from django.contrib import admin
from django.urls import include, path
from django.views.i18n import set_language

from campaigns import account_views, throttle
from play.preview import making
from tabletop import views

urlpatterns = [
    # First, since nearly every request is one of these.
    path("", include("play.urls")),
    # Ahead of the admin site's own pages, so that no password can be guessed at freely.
    path("admin/login/", throttle.guards_a_password(admin.site.login)),
    path("admin/password_change/", account_views.change_password),
    path("admin/", admin.site.urls),
    path("preview/playbooks/<int:key>/", making.playbook, name="preview-playbook"),
    path("preview/", include("play.preview.urls")),
    path("t/<slug:slug>/address/", views.choose_address, name="choose-address"),
    path("language/", set_language, name="set_language"),
    path("healthz", views.healthz, name="healthz"),
    path("", include("campaigns.urls")),
    path("", include("play.transfer.urls")),
    path("", include("play.trying.urls")),
]
