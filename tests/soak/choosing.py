"""What a person does next: a form that their own screen offers, filled in with markers."""

import re

from tests.play.markup import parse
from tests.play.wandering import fill_in, panels_in

from .notes import Tap

# The check of secrets needs everyone to keep their seat and character, and the table its settings.
# That of sheets needs each to keep its playbook, which sets its limits and changes with no card.
OUT_OF_BOUNDS = re.compile(
    r"/(assign|pick-up|retire|characters|making|people|invite|own-seat|tv|settings|discord"
    r"|playbook)/"
)
DICE = {"formula": "2d6", "damage": "d6", "dice": ""}
# A page's numbers go to its NPCs' sheets with no card, so no log adds up to them.
UNLOGGED_FIELDS = (["hp"], ["armour"], ["damage"])
MOST_PANELS_DEEP = 3

ASKING = ("prompt-", "help-", "urgent-", "miss-")
# How the ids of parts begin, and how often a person turns to such a part.
HABITS = {ASKING: 9, ("move-",): 5, ("card-", "take-back-"): 2, ("",): 5}
SECRETS_WEIGHT = 3


def _parts_to_look_at(phone, random):
    """Some markup of the screen, or nothing if the person is after a secret."""
    parts = sorted(phone.screen.parts.items())
    pools = [[html for key, html in parts if key.startswith(starts)] for starts in HABITS]
    pools = [
        [html for html in pool if re.search("hx-post|data-panel|data-dialog", html)]
        for pool in pools
    ]
    weights = [weight if pool else 0 for pool, weight in zip(pools, HABITS.values(), strict=True)]
    [pool] = random.choices([*pools, [""]], [*weights, SECRETS_WEIGHT])
    return random.choice(pool)


def _ways_to_a_secret(phone, random):
    table = phone.table
    panels = [f"{table.path}dice/"]
    if phone.role == "gm":
        sheet = random.choice([each.character for each in table.phones if each.character])
        panels += [f"{table.path}notebook/new/", f"{table.path}sheets/{sheet}/"]
    talk = [html for html in phone.screen.parts.values() if f'"{table.path}talk/"' in html]
    return random.choice([*talk, *talk, *(f'<a data-panel="{path}"></a>' for path in panels)])


def _is_allowed(address):
    return not OUT_OF_BOUNDS.search(address)


async def _a_form_in(phone, html, random, *, secret):
    """It may be in a panel that this markup leads to, or in one beyond that."""
    for _depth in range(MOST_PANELS_DEEP + 1):
        root = parse(html)
        forms = [form for form in root.all("form", "hx-post") if _is_allowed(form.attrs["hx-post"])]
        panels = list(filter(_is_allowed, panels_in([root])))
        if secret:
            forms = [form for form in forms if "secret-notes" in form.attrs["hx-post"]] or forms
        if forms and (secret or not panels or random.random() < 0.75):
            return random.choice(forms)
        reply = panels and await phone.ask("GET", random.choice(panels))
        if not reply or reply.status != 200:
            break
        html = reply.html
    return None


async def choose(phone, random):
    """None if the person only looked."""
    html = _parts_to_look_at(phone, random)
    secret = not html
    form = await _a_form_in(phone, html or _ways_to_a_secret(phone, random), random, secret=secret)
    if form is None:
        return None
    markers = []

    def marker():
        markers.append(phone.notes.new_marker())
        return markers[-1]

    data = fill_in(form, random, marker)
    data |= {name: DICE[name] for name in DICE.keys() & data.keys()}
    if secret:
        boxes = {
            box.attrs.get("name")
            for box in form.all("input")
            if box.attrs.get("type") == "checkbox"
        }
        data |= {name: ["on"] for name in boxes & {"secret", "whisper"}}
    if "/notebook/" in form.attrs["hx-post"] and data.get("key") in UNLOGGED_FIELDS:
        return None
    return Tap(phone, form.attrs["hx-post"], data, markers)
