"""Django's page for an account: whether it runs tables, and links that reset its password."""

from typing import Any

from django.apps import apps
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from . import accounts, links, resets
from .account_forms import AccountForm, NewAccountForm

admin.site.unregister(User)
apps.get_app_config("auth").verbose_name = gettext_lazy("Accounts")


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
    add_form_template = "admin/change_form.html"
    change_user_password_template = "campaigns/account_password.html"  # noqa: S105
    # The stock widgets for these can't be used with a screen reader, or on a phone.
    filter_horizontal = ()
    form, add_form = AccountForm, NewAccountForm
    list_display = ("username", "standing")
    list_filter = ()
    readonly_fields = ("password_link", "last_login", "date_joined")
    add_fieldsets = ((None, {"fields": ("username", "password1", "password2", "runs_tables")}),)
    fieldsets = (
        (None, {"fields": ("username", "first_name", "password_link")}),
        (None, {"fields": ("runs_tables", "is_active", "is_superuser")}),
        (
            gettext_lazy("More"),
            {
                "classes": ("collapse",),
                "fields": (
                    *("last_name", "email", "last_login", "date_joined"),
                    *("is_staff", "groups", "user_permissions"),
                ),
            },
        ),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    @admin.display(description=gettext_lazy("what they can do"))
    def standing(self, account: User) -> str:
        if not account.is_active:
            return _("Can't sign in")
        if account.is_superuser:
            return _("Admin")
        return _("Can run tables") if accounts.is_gm(account) else _("Can't start a table")

    @admin.display(description=gettext_lazy("Password"))
    def password_link(self, account: User) -> str:
        address = reverse("admin:auth_user_password_change", args=[account.pk])
        return format_html('<a class="action" href="{}">{}</a>', address, _("Set a new password"))

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        is_new_answer = not change or "runs_tables" in form.changed_data
        answer = form.cleaned_data["runs_tables"] if is_new_answer else ""
        is_new_admin = form.instance.is_superuser and "is_superuser" in form.changed_data
        if answer == "yes" or (is_new_admin and form.cleaned_data["runs_tables"]):
            accounts.let_run_tables(form.instance)
        elif answer == "no" and form.instance.is_superuser:
            messages.warning(request, _("An admin can always run tables."))
        elif answer == "no":
            accounts.stop_running_tables(form.instance)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(_reset_link))
        return [path("<int:pk>/reset-link/", view, name="reset-link"), *super().get_urls()]
