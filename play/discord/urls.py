from django.urls import path

from . import views

urlpatterns = [
    path("", views.panel, name="webhook"),
    path("set/", views.set_address, name="set-webhook"),
    path("remove/", views.remove, name="remove-webhook"),
    path("test/", views.send_trial, name="test-webhook"),
]
