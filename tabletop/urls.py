from django.contrib import admin
from django.urls import include, path

from tabletop import views

urlpatterns = [
    path("admin/", admin.site.urls),
    path("preview/", include("play.preview.urls")),
    path("healthz", views.healthz, name="healthz"),
    path("", include("campaigns.urls")),
    path("", include("play.urls")),
]
