from django.urls import path

from . import views

urlpatterns = [
    path("", views.notebook, name="notebook"),
    path("contents/", views.contents, name="notebook-contents"),
    path("contents/<slug:section>/", views.group, name="notebook-group"),
    path("contents/<slug:section>/<str:key>/", views.entry, name="notebook-entry"),
    path("npcs/<str:key>/bring-in/", views.bring_in, name="bring-in"),
    path("tables/<str:key>/roll/", views.roll_on, name="roll-on"),
]
