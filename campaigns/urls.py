from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from . import link_views, views

urlpatterns = [
    path("", views.home, name="home"),
    path("sign-in/", LoginView.as_view(template_name="campaigns/sign_in.html"), name="login"),
    path("sign-out/", LogoutView.as_view(), name="logout"),
    path("tables/new/", views.new_table, name="new-table"),
    path("link/<slug:secret>/", link_views.link, name="link"),
    path("t/<slug:slug>/delete/", views.delete_table, name="delete-table"),
]
