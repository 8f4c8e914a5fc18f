from django.urls import path

from . import views

urlpatterns = [
    path("", views.say, name="say"),
    path("<int:number>/menu/", views.menu, name="speech-menu"),
    path("<int:number>/remove/", views.unsay, name="unsay"),
]
