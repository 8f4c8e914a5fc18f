"""Links that reset a password. An account has one at most, and it can be withdrawn."""

from django.contrib.auth.models import User
from django.contrib.auth.tokens import PasswordResetTokenGenerator, default_token_generator

from .access import digest_of
from .models import ResetLink


class ResetTokens(PasswordResetTokenGenerator):
    """Django's own tokens, which are only signed, and so can't be taken back unless recorded."""

    def make_token(self, user: User) -> str:
        token = default_token_generator.make_token(user)
        ResetLink.objects.update_or_create(user=user, defaults={"digest": digest_of(token)})
        return token

    def check_token(self, user: User | None, token: str | None) -> bool:
        if not (user and token and default_token_generator.check_token(user, token)):
            return False
        return ResetLink.objects.filter(user=user, digest=digest_of(token)).exists()


tokens = ResetTokens()


def withdraw(user: User, **_signal: object) -> bool:
    """Whether there was a link to withdraw."""
    return bool(ResetLink.objects.filter(user=user).delete()[0])
