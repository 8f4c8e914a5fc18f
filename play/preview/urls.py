from django.urls import path

from . import playbooks, views

app_name = "preview"
urlpatterns = [
    path("moves/new/", views.new_move, name="new-move"),
    path("moves/written/", views.written, name="written"),
    path("moves/<int:key>/", views.move, name="move"),
    path("playbooks/<int:page>/typed/", playbooks.typed, name="typed-playbook"),
    path("playbooks/<int:page>/typed/<slug:digest>/", playbooks.making, name="making-as-typed"),
    path("phone/", views.phone, name="phone"),
    path("phone/tap/", views.tap, name="tap"),
]
