from django.contrib.auth.views import LogoutView
from django.urls import path

from . import account_views, link_views, views

urlpatterns = [
    path("", views.home, name="home"),
    path("sign-in/", account_views.sign_in, name="login"),
    path("sign-out/", LogoutView.as_view(), name="logout"),
    path("sign-up/", account_views.sign_up, name="sign-up"),
    path("password/", account_views.change_password, name="change-password"),
    path("password/changed/", account_views.password_changed, name="password-changed"),
    path("reset/<uidb64>/<token>/", account_views.reset_password, name="reset-password"),
    path("tables/new/", views.new_table, name="new-table"),
    path("link/<slug:secret>/", link_views.link, name="link"),
    path("t/<slug:slug>/delete/", views.delete_table, name="delete-table"),
]
