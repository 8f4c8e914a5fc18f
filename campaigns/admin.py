"""Django's page for an account, with buttons that make and withdraw a reset link."""

from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from . import links, resets

admin.site.unregister(User)


def _reset_link(request: HttpRequest, pk: int) -> HttpResponse:
    if not (isinstance(request.user, User) and request.user.is_superuser):
        raise PermissionDenied
    account = get_object_or_404(User, pk=pk)
    if "withdraw" in request.POST:
        resets.withdraw(account)
        messages.success(request, _("The link to reset the password no longer works."))
        return redirect("admin:auth_user_change", pk)
    url = links.public_url(request, links.reset_path(account))
    return render(request, "campaigns/reset_link.html", {"account": account, "url": url})


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    change_form_template = "campaigns/account_admin.html"
    # The stock widgets for these can't be used with a screen reader, or on a phone.
    filter_horizontal = ()
    readonly_fields = ("last_login", "date_joined")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(_reset_link))
        return [path("<int:pk>/reset-link/", view, name="reset-link"), *super().get_urls()]
