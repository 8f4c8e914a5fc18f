from django.urls import path

from . import views

urlpatterns = [path("try/", views.try_sample, name="try-sample")]
