from django.urls import path

from . import views

urlpatterns = [
    path("new/", views.new_character, name="new-character"),
    path("shared/", views.new_shared_sheet, name="new-shared-sheet"),
    path("<str:key>/", views.carry_on, name="making"),
    path("<str:key>/playbook/", views.carry_on, {"begins": True}, name="take-up"),
    path("<str:key>/finish/", views.finish, name="finish-making"),
    path("<str:key>/discard/", views.discard, name="discard-draft"),
    path("<str:key>/name/<str:move>/", views.name_later, name="name-later"),
]
