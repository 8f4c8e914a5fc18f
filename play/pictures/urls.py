from django.urls import path

from . import views

urlpatterns = [
    path("faces/<str:key>/", views.edit_face, name="edit-face"),
    path("faces/<str:key>/save/", views.save_face, name="save-face"),
    path("<slug:key>.webp", views.picture, name="picture"),
]
