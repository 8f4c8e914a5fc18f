"""A GM at the pages that bring a game."""

import json

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns.accounts import let_run_tables
from moves.models import Import

BRING = "admin:bring-game"
LEAP = """# Leap
When you jump a gap, roll+Nerve. On a 10+, you land. On a 7-9, you cling; mark 1 Strain.

# Haggle
When you beat a price down, roll+Wits. On a 10+, it is half. On a 7-9, it is fair.
"""


def new_gm(name):
    user = User.objects.create_user(name)
    let_run_tables(user)
    return user


def bundled(files):
    """As the page's script sends them."""
    return {
        "bundle": SimpleUploadedFile("bundle", b"".join(files.values())),
        "listing": json.dumps([[path, len(content)] for path, content in files.items()]),
    }


class Desk:
    def __init__(self, client):
        self.client, self.user, self.address = client, new_gm("sam"), ""
        client.force_login(self.user)

    def bring(self, **form):
        response = self.client.post(reverse(BRING), {"follows": "1", **form})
        self.address = response.get("Location", "")
        return response

    def post(self, boxes):
        return self.client.post(self.address, boxes, follow=True)

    def page(self, query=""):
        return self.client.get(self.address + query)

    @property
    def row(self):
        return Import.objects.get(pk=self.address.split("/")[-2])

    def part(self, label):
        return next(each.id for each in self.page().context["review"].parts if each.label == label)

    def save(self):
        return self.post({"save": ""}).context["game"]


@pytest.fixture
def desk(db, client):
    return Desk(client)
