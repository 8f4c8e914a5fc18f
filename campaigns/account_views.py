"""A GM's own account: signing up, signing in, and passwords."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth import views as auth_views
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from . import accounts, limits, resets, throttle
from .forms import AccountForm
from .views import form_methods


class SignInView(auth_views.LoginView):
    template_name = "campaigns/sign_in.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(open_sign_up=settings.OPEN_SIGN_UP, **kwargs)


class ChangePasswordView(auth_views.PasswordChangeView):
    template_name = "campaigns/password.html"
    success_url = reverse_lazy("password-changed")


class ResetPasswordView(auth_views.PasswordResetConfirmView):
    template_name = "campaigns/password.html"
    success_url = reverse_lazy("password-changed")
    post_reset_login = True
    token_generator = resets.tokens

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        if not self.validlink:
            raise Http404
        return super().get_context_data(**kwargs)


sign_in = throttle.guards_a_password(SignInView.as_view())
change_password = throttle.guards_a_password(ChangePasswordView.as_view(), signed_in=True)
reset_password = throttle.guards_a_secret(ResetPasswordView.as_view())
password_changed = auth_views.PasswordChangeDoneView.as_view(
    template_name="campaigns/password_changed.html"
)


@never_cache
@form_methods
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGN_UP:
        raise Http404
    form = AccountForm(request.POST if request.method == "POST" else None)
    counter = throttle.Counter(limits.SIGN_UPS, throttle.address_of(request))
    if form.is_bound and not counter.spend():
        return counter.refusal(_("Too many sign-ups have come from your network."))
    if not form.is_valid():
        return render(request, "campaigns/sign_up.html", {"form": form})
    user = form.save(commit=False)
    with transaction.atomic():
        user.save()
        accounts.let_run_tables(user)
    login(request, user)
    return redirect("home")
