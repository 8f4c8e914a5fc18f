from django.urls import path

from . import views

urlpatterns = [
    path("<int:night>/previously/", views.previously, name="previously"),
    path("<int:night>/edit/", views.editor, name="recap-editor"),
    path("<int:night>/edit/save/", views.retell, name="retell"),
    path("<int:night>/edit/restore/", views.restore, name="restore-recap"),
]
