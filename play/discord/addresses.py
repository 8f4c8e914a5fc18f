"""Which webhooks' addresses a table may post to."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlencode, urlsplit

from django.conf import settings
from django.utils.translation import gettext as _

from moves.engine import RefusalError

DISCORD_ORIGINS = frozenset(
    f"https://{build}{domain}"
    for build in ("", "ptb.", "canary.")
    for domain in ("discord.com", "discordapp.com")
)
API = "/api/v10"
"""An address that names no version would get a retired one."""
_PATH = re.compile(r"(/api(?:/v\d+)?)/webhooks/(\d{1,20})/([\w-]+)/?", re.ASCII)
_ID = re.compile(r"\d{1,20}", re.ASCII)


def is_id(text: object) -> bool:
    return isinstance(text, str) and bool(_ID.fullmatch(text))


@dataclass(frozen=True)
class Address:
    origin: str
    api: str
    id: str
    token: str = field(repr=False)
    thread: str

    @classmethod
    def parse(cls, text: str) -> "Address":
        """No refusal quotes the text, since whoever has it can post to the channel."""
        not_one = _("That isn't a webhook's address. Use Copy Webhook URL in Discord.")
        try:
            parts = urlsplit(text)
        except ValueError:
            raise RefusalError(not_one) from None
        path, [thread, *_more] = (
            _PATH.fullmatch(parts.path),
            parse_qs(parts.query).get("thread_id", [""]),
        )
        if not path or (thread and not is_id(thread)):
            raise RefusalError(not_one)
        origin = f"{parts.scheme}://{parts.netloc}".lower()
        if origin not in DISCORD_ORIGINS and origin not in settings.WEBHOOK_ORIGINS:
            raise RefusalError(
                _("A webhook must be at https://discord.com. The site's admin can allow others.")
            )
        api = API if origin in DISCORD_ORIGINS else path[1]
        return cls(origin, api, path[2], path[3], thread)

    def target(self, message: str = "") -> str:
        """The path and query at which to post, or to edit a message. Waiting gets us its id."""
        query = ({} if message else {"wait": "true"}) | (
            {"thread_id": self.thread} if self.thread else {}
        )
        path = f"{self.api}/webhooks/{self.id}/{self.token}" + (message and f"/messages/{message}")
        return f"{path}?{urlencode(query)}" if query else path
