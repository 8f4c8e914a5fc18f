from django.urls import path

from . import views

app_name = "preview"
urlpatterns = [
    path("moves/new/", views.new_move, name="new-move"),
    path("moves/written/", views.written, name="written"),
    path("moves/<int:key>/", views.move, name="move"),
    path("phone/", views.phone, name="phone"),
    path("phone/tap/", views.tap, name="tap"),
]
