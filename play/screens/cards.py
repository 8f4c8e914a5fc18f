"""A play as the log shows it: the story at a glance, and each roll's working beneath a tap."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import cycle, takewhile
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from characters.faces import NPC_COLOUR, Face
from moves.engine import (
    GM,
    Act,
    Actor,
    Game,
    Move,
    Play,
    Situation,
    World,
    consequences,
    contests,
    find,
    quality_word,
    queries,
    revising,
    rules,
    signed,
    state,
)

from .folding import Event, folded
from .rules import Reader

GM_FACE = Face(emblem="crown")
_SHOWN = (
    *("title", "shows", "speech", "scene", "acts", "lines"),
    *("against", "compared", "ended", "secret_with"),
)


def move_name(game: Game, act: Act) -> str:
    return state.move_of(game, act).name


def heading(game: Game, act: Act) -> str:
    return f"{act.actor_name} · {move_name(game, act)}"


def title(game: Game, play: Play) -> str:
    return play.title or (heading(game, play.acts[0]) if play.acts else play.lines[0].text)


def outcome_text(game: Game, act: Act, roll: state.Rolled) -> str:
    outcome = rules.outcomes_of(state.move_of(game, act), variant=act.variant).get(roll.quality)
    return ((act.variant and outcome.variant_text) or outcome.text) if outcome else ""


def shown_roll(play: Play, index: int) -> state.Rolled | None:
    """The two sides of an opposed roll are revealed together."""
    roll = play.acts[index].roll
    hidden = bool(play.against) and play.awaits_faces
    return roll if roll and roll.faces and not hidden else None


def score(roll: state.Rolled) -> str:
    """The total, with any dice that it had to beat."""
    reading, against = roll.reading, [roll.faces[at] for at in roll.plan.throw.against]
    if not against:
        return str(reading.total)
    wording = _("%(total)d vs %(dice)s, a match") if reading.matched else _("%(total)d vs %(dice)s")
    return wording % {"total": reading.total, "dice": " | ".join(map(str, against))}


def reasons(roll: state.Rolled) -> list[str]:
    burned = [_("%s burned") % roll.plan.label(roll.score)] if roll.score else []
    return [*(reason for reason, _is_penalty in roll.plan.reasons), *roll.reading.notes, *burned]


def _plus(roll: state.Rolled) -> str:
    """What was added to the dice. Nothing is, where a rating only changes how many are thrown."""
    added = roll.reading.total - sum(roll.faces[place] for place in roll.reading.kept)
    is_a_sum = roll.plan.throw.ends is None and roll.reading.kept
    return signed(added) if added and is_a_sum else ""


def _roll(game: Game, play: Play, index: int) -> dict[str, Any] | None:
    act, roll = play.acts[index], shown_roll(play, index)
    if roll is None:
        return None
    reading, plan, throw = roll.reading, roll.plan, roll.plan.throw
    quality = None if contests.is_side(play, index) else roll.quality
    matched = any(band.key == quality and band.top_faces for band in plan.bands)
    return {
        "dice": [
            {
                "face": face,
                "sides": sides,
                "kept": place in reading.kept or (matched and face == sides),
                "helped": place in roll.helped,
            }
            for place, (face, sides) in enumerate(zip(roll.faces, throw.dice, strict=False))
            if place not in throw.against
        ],
        "against": [
            {"face": face, "beaten": reading.total > face}
            for face in (roll.faces[place] for place in throw.against)
        ],
        "is_a_match": reading.matched,
        "earlier": [
            [{"face": face, "sides": sides} for face, sides in zip(old, cycle(throw.dice))]
            for old in roll.earlier
        ],
        "total": reading.total,
        "plus": _plus(roll),
        "factors": [(plan.label(each), each.is_penalty) for each in roll.first_plan.factors],
        "reasons": reasons(roll),
        "caveat": ", ".join(map(str, filter(None, (throw.caveat, *reading.notes)))),
        "quality": quality,
        "word": quality_word(quality, plan.dice) if quality else "",
        "text": outcome_text(game, act, roll),
        "pending": roll.kept is None and not play.ended,
        "ruled": roll.ruled,
    }


def shown_of(play: Play) -> Play:
    """Only what the card shows, so that a change to the rest sends nobody anything."""
    return Play(**{name: getattr(play, name) for name in _SHOWN})


def is_told(game: Game, act: Act) -> bool:
    """A trait being gained and a new character's questions are no deeds, and get no heading."""
    return state.move_of(game, act).use not in ("trait", "creation")


def _is_felt(hook: Move, act: Act) -> bool:
    """One that always applies is named only where it did something that nothing else shows."""
    if not hook.always or hook.dice or hook.hook_stat or hook.hook_track:
        return True
    quality = act.roll.quality if act.roll and act.roll.faces else None
    eases = act.eased and hook.early
    return bool(
        eases or find(hook.outcomes, quality or "") or (hook.hit and quality not in (None, "miss"))
    )


def tags(game: Game, act: Act) -> list[str]:
    """With what the move was made."""
    hooks = (game.moves_by_key[key] for key in act.hooks)
    found = [act.number_note, *(hook.name for hook in hooks if _is_felt(hook, act))]
    if act.entry:
        found.append(f"{game.variant_label} · {act.entry.name}" if act.variant else act.entry.name)
    return [tag for tag in found if tag]


def roll_tags(game: Game, play: Play, index: int) -> list[str]:
    if not play.acts[index].roll:
        return []
    at = Situation(game, play, World())
    return [tag for mechanic in queries.MECHANICS for tag in mechanic.tags(at, index)]


def face_of(faces: Mapping[Actor, Face], actor: Actor) -> Face:
    return GM_FACE if actor == GM else faces.get(actor, Face())


def _section(game: Game, play: Play, index: int, faces: Mapping[Actor, Face]) -> dict[str, Any]:
    act = play.acts[index]
    target = [f"→ {act.target_name}"] if act.target_name and not play.against else []
    target += roll_tags(game, play, index)
    # Who set a number is left to the working.
    number, _dot, ruled_by = str(act.number_note).partition(" · ")
    return {
        "act": act,
        "face": face_of(faces, act.actor),
        "heading": heading(game, act) if is_told(game, act) else "",
        "move": move_name(game, act),
        "tags": [*(number if tag is act.number_note else tag for tag in tags(game, act)), *target],
        "ruling": act.number_note if ruled_by else "",
        "roll": _roll(game, play, index),
        "caveat": game.ill_suited if act.ill_suited else "",
    }


@dataclass
class Stretch:
    """Lines that follow one another within one act, or outside any."""

    act: int | None
    begins: bool = False
    lines: list[state.Line] = field(default_factory=list)


def events(play: Play) -> list[tuple[int, Event]]:
    """Each act's index and each line, with the number of lines before it, in the order of play."""
    acts: list[tuple[int, Event]] = [(act.after_lines, n) for n, act in enumerate(play.acts)]
    return sorted([*acts, *enumerate(play.lines)], key=lambda event: event[0])


def _stretches(told: list[Event]) -> list[Stretch]:
    found: list[Stretch] = []
    for event in told:
        if isinstance(event, int):
            found.append(Stretch(event, begins=True))
        else:
            if not found or found[-1].act != event.act:
                found.append(Stretch(event.act))
            found[-1].lines.append(event)
    return found


def _blocks(
    told: list[Event], sections: list[dict[str, Any]], by: str = "", speaking: int | None = None
) -> list[dict[str, Any]]:
    """An act is named again only if another has come between, and whoever entered it likewise."""
    blocks, signed = [], "" if sections else by
    for stretch in _stretches(told):
        lines = []
        for line in stretch.lines:
            lines.append(line.but(by="") if line.by == signed != "" else line)
            signed = line.by or ("" if sections else signed)
        block: dict[str, Any] = {"lines": lines}
        is_headed = stretch.act is not None and sections[stretch.act]["heading"]
        if stretch.act is not None and is_headed and (stretch.begins or stretch.act != speaking):
            section, speaking = sections[stretch.act], stretch.act
            again = {name: section[name] for name in ("act", "face", "heading", "move")}
            block |= section if stretch.begins else again | {"again": True}
        if lines or "act" in block:
            blocks.append(block)
    return blocks


def _working(told: list[Event], sections: list[dict[str, Any]], host: int | None) -> dict[str, Any]:
    """What is folded away, and the chips that stand for it."""
    acts = (sections[event] for event in told if isinstance(event, int))
    lines = (event for event in told if isinstance(event, state.Line))
    return {
        "blocks": _blocks(told, sections, speaking=host),
        "helpers": [section for section in acts if section["act"].helps is not None],
        "amendments": [line.text for line in lines if revising.is_amendment(line)],
    }


def _whose(play: Play, faces: Mapping[Actor, Face]) -> Face | None:
    """A note wears a face if it concerns one character alone, or an NPC's copies."""
    if play.acts:
        return faces.get(play.acts[0].actor)
    return worn.pop() if len(worn := set(faces.values())) == 1 else None


def _rolled_by(play: Play, index: int) -> str:
    """A group's dice are those of its best member."""
    if (roll := play.acts[index].roll) is None:
        return ""
    members = ((act.actor_name, act.roll) for act in play.acts if act.part_of == index)
    same = (
        name for name, own in members if own and (own.plan, own.faces) == (roll.plan, roll.faces)
    )
    return next(same, "")


def verdict(game: Game, play: Play) -> str:
    if (standing := contests.standing(game, play)) is None:
        return ""
    if standing.winner is None:
        return _("A tie: the %s decides") % game.gm_word if standing.final else _("Level so far")
    wording = (
        _("%(name)s wins by %(margin)d") if standing.final else _("%(name)s leads by %(margin)d")
    )
    text = wording % {"name": standing.winner.actor_name, "margin": standing.margin}
    return f"{text} · {standing.meaning}" if standing.meaning else text


def _headline(sections: list[dict[str, Any]], result: str, lines: list[state.Line]) -> str:
    """What a toast shows and a screen reader says. It changes only when the dice do."""
    if result:
        return result
    if sections and (roll := sections[0]["roll"]):
        values = {"move": sections[0]["heading"], "total": roll["total"], "result": roll["word"]}
        return _("%(move)s: %(total)d, %(result)s") % values
    return next((line.text for line in reversed(lines) if line.dice), "")


def _waited_for(situation: Situation) -> list[str]:
    gm = pgettext("the GM, after “Waiting for”", "the %s") % situation.game.gm_word
    ruler = _("a ruling") if situation.world.no_gm else gm
    # Translators: a preposition can go here, if it takes another form before the GM.
    named = pgettext("a character, after “Waiting for”", "%(name)s")
    return [
        ruler if who == GM else named % {"name": situation.name(who)}
        for who in dict.fromkeys(prompt.who for prompt in situation.play.decisions)
    ]


def _signature(game: Game, play: Play, by: str, faces: Mapping[Actor, Face]) -> str:
    """Running the scene is the GM's job. Only a GM's dice, and what touches a PC, are signed."""
    touches_a_pc = any(face.colour != NPC_COLOUR for face in faces.values())
    is_routine = not (play.acts or touches_a_pc or any(line.dice for line in play.lines))
    return "" if is_routine and by.endswith(f" ({game.gm_word})") else by


def card_of(
    situation: Situation,
    number: int,
    by: str,
    created: datetime,
    faces: Mapping[Actor, Face] = {},
    for_gm: bool = False,
) -> dict[str, Any]:
    game, play = situation.game, shown_of(situation.play)
    sections = [_section(game, play, index, faces) for index in range(len(play.acts))]
    shown, workings = folded(game, play, events(play))
    for index, section in enumerate(sections):
        if section["heading"] and (section["roll"] or section["ruling"] or index in workings):
            section["working"] = _working(workings.pop(index, []), sections, index)
        section["rolled_by"] = _rolled_by(play, index)
    for index in consequences.open_to(play) if for_gm else ():
        sections[index]["takes_consequences"] = True
    unhosted = [event for told in workings.values() for event in told]
    if play.against and len(sections) == 1 and situation.play.decisions:
        against = pgettext("a tag on an opposed roll", "against %s")
        sections[0]["tags"].append(against % situation.name(play.against))
    result = verdict(game, play)
    by = _signature(game, play, by, faces)
    blocks = _blocks(shown, sections, by)
    last_act = max((place for place, block in enumerate(blocks) if "act" in block), default=-1)
    notes = [line for block in blocks[last_act + 1 :] for line in block["lines"]]
    # A bare note is signed beneath its author's lines, and so above anyone else's.
    authors = [] if sections or play.title else [*takewhile(lambda line: not line.by, notes)]
    return {
        "game": game,
        "play": play,
        "number": number,
        "by": by,
        "for_gm": for_gm,
        "face": _whose(play, faces),
        "created": created,
        "sections": sections,
        "verdict": result,
        "rule": Reader(game, game.moves_by_key[play.shows]).rule() if play.shows else None,
        "blocks": blocks[: last_act + 1],
        "authors_lines": authors,
        "notes": notes[len(authors) :],
        "working": _working(unhosted, sections, None) if unhosted else None,
        "waiting": _waited_for(situation),
        "headline": "" if play.ended else _headline(sections, result, play.lines) or play.title,
    }
