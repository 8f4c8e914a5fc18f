"""A trial, shown with the templates that real phones use."""

from collections.abc import Callable, Iterator
from typing import Any

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _

from characters import display
from moves.engine import GM, Declaration, Game, Move, Plan, Situation, quality_word, rules, state

from ..screens import cards, helping, moves, odds, prompts
from ..screens.parts import Content
from .casting import LEAD
from .trials import Trial

SLUG = "preview"
"""Stands for a table in the forms' addresses, which the preview never sends anything to."""


def _html(name: str, build: Callable[..., dict[str, Any]], *args: object) -> str:
    return Content(f"play/{name}.html", SLUG, build, args).html


def move_form(trial: Trial, declared: Declaration) -> str:
    """A hook that is being written is ticked already, since others may be offered beside it."""
    context = moves.move_form(trial.game, trial.world, declared)
    return _html("panels/move_form", dict, context | {"ticked_hooks": declared.hooks})


def guide(found: rules.Guide) -> str:
    return _html("panels/guide", dict, {"guide": found, "proposes": not found.on_move_list})


def _parts(trial: Trial, at: Situation, number: int) -> Iterator[dict[str, str]]:
    game, play = at.game, at.play
    card = _html(
        "parts/card", cards.card_of, at, number, "" if play.acts else game.gm_word, timezone.now()
    )
    yield {"key": f"card-{number}", "html": card}
    for act in helping.offers(at, [LEAD]):
        if act.move == trial.move:
            html = _html("parts/help", helping.offer_form, at, act, number)
            yield {"key": f"help-{number}-{act.place}", "whose": act.actor_name, "html": html}
    for prompt in play.prompts:
        if prompt.kind == "reminder":
            about = cards.heading(game, at.act(prompt.task))
            html = _html(
                "parts/reminder", dict, {"prompt": prompt, "number": number, "about": about}
            )
        elif play.blocks(prompt):
            continue
        else:
            role = "gm" if prompt.who == GM else "own"
            html = _html("parts/prompt", prompts.prompt_form, at, prompt, number, role)
        yield {"key": prompt.token, "whose": at.name(prompt.who), "html": html}


def phone(trial: Trial) -> str:
    game, referee, declared = trial.game, trial.referee(), trial.declared
    context = {
        "slug": SLUG,
        "trial": trial,
        "host": game.moves_by_key[trial.host],
        "declared": declared,
        "status": _html("parts/status", display.glance, game, trial.world.sheets[LEAD]),
        "form": "" if trial.plays else move_form(trial, declared),
        "parts": [
            part
            for number in referee.plays
            for part in _parts(trial, referee.situation(number), number)
        ],
        "is_over": trial.plays and not any(play.decisions for play in trial.plays),
    }
    return render_to_string("preview/screen.html", context)


def outcomes(game: Game, move: Move, written: Move | None = None) -> dict[str, str]:
    """Those that a test roll can be made to give, which a hook that is being written may add to."""
    if written and written.use == "hook":
        move = rules.changed_by(game, move, [written])
    bands = (
        band for variant in (False, True) for band in rules.bands_of(game, move, variant=variant)
    )
    return {band.key: quality_word(band.key) for band in bands} if move.roll else {}


def chances(game: Game, move: Move, rating: int) -> list[dict[str, Any]]:
    """The odds of each form of the move. Forms with the same ranges share a table."""
    if move.roll is None:
        return []
    rated = [state.Factor(source="", effect="rating", amount=rating)]
    labels = {False: _("Plain")} | ({True: game.variant_label} if game.variant_field else {})
    forms: dict[Plan, list[str]] = {}
    for variant, label in labels.items():
        plan = state.plan_of(game, move, rated, variant=variant, flat=move.roll.flat)
        forms.setdefault(plan, []).append(label)
    return [
        {
            "name": " · ".join(names) if game.variant_field else "",
            "cap": plan.rating if plan.rating != rating else None,
            "rows": list(zip(odds.shares(plan), map(str, plan.odds.values()), strict=True)),
        }
        for plan, names in forms.items()
    ]
