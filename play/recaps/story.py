"""A night's plays as scenes and passages, and the same as text for the GM to rewrite."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from characters.faces import Face
from moves.engine import Game, Play, contests, quality_word, revising, state

from ..screens import cards
from ..templatetags.table import one_line, stop_after
from .emphasis import as_html, escaped, for_a_file

Beat = dict[str, Any]
STORY_TONES = ("narration", "ruling")
"""Of lines outside any move. The rest is bookkeeping, which the night's changes sum up."""
MOST_HIGHLIGHTS = 6
MOST_IN_A_PARAGRAPH = 3
_HEADING = re.compile(r"#+\s+(\S.*)")


class Person(NamedTuple):
    name: str
    face: Face


Cast = Mapping[str, Person]


def _quoted(lead: str, words: str = "") -> str:
    """`lead` is Markdown, and `words` are as someone typed them."""
    ending = stop_after(words or lead.rstrip("*"))
    if not words:
        return lead + ending
    wording = _("%(who)s %(words)s") if lead.endswith(("?", ":")) else _("%(who)s: %(words)s")
    return wording % {"who": lead, "words": _("“%s”") % escaped(words)} + ending


def _bold(name: str) -> str:
    return f"**{escaped(name)}**"


@dataclass
class Passage:
    """One play, or one paragraph that the GM wrote."""

    who: Person | None = None
    title: str = ""
    beats: list[Beat] = field(default_factory=list)
    verdict: str = ""
    speech: state.Speech | None = None
    written: str = ""
    is_arrival: bool = False
    """It only sets the stage: someone or something comes into the story."""

    def _sentences(self) -> Iterator[str]:
        if self.speech:
            yield _quoted(_bold(self.speech.name), self.speech.words)
        if self.title:
            yield _quoted(escaped(self.title))
        for beat in self.beats:
            if act := beat.get("act"):
                wording = _("%(name)s tried %(move)s") if act.roll else _("%(name)s used %(move)s")
                names = {"name": _bold(act.actor_name), "move": f"*{escaped(beat['move'])}*"}
                yield _quoted(wording % names, act.words)
            elif result := beat.get("result"):
                wording = _("%(word)s (%(total)d)") if result["word"] else _("Rolled %(total)d")
                yield _quoted(wording % result)
                yield result["text"]
            elif not beat["is_working"]:
                yield _quoted(escaped(capfirst(beat["line"].text)), beat["line"].words)
        if self.verdict:
            yield _quoted(escaped(self.verdict))

    @property
    def text(self) -> str:
        """What happened, without the working, with bold and italics as Markdown has them."""
        return self.written or one_line(" ".join(self._sentences()))

    @property
    def html(self) -> SafeString:
        return as_html(self.text)

    @property
    def written_for_a_file(self) -> SafeString:
        return for_a_file(self.written)

    @property
    def weight(self) -> int:
        """How much it matters to someone who missed the night. People's own words count most."""
        if self.is_arrival:
            return 0
        lines = [beat["line"] for beat in self.beats if "line" in beat]
        narrated = any(line.tone == "narration" for line in lines)
        worded = any(beat["act"].words for beat in self.beats if "act" in beat)
        qualities = {beat["result"]["quality"] for beat in self.beats if "result" in beat}
        turned = bool(qualities & {"critical", "miss"})
        return 3 * narrated + 2 * worded + bool(qualities) + turned + bool(self.speech)


@dataclass
class Scene:
    title: str = ""
    passages: list[Passage] = field(default_factory=list)
    heading: str = ""
    """Its title, or a number where only that parts it from its neighbours."""

    @property
    def paragraphs(self) -> list[list[Passage]]:
        """Arrivals run on, and so do a few deeds of one character."""
        found: list[list[Passage]] = []
        for passage in self.passages:
            if found and len(found[-1]) < MOST_IN_A_PARAGRAPH and _runs_on(found[-1][-1], passage):
                found[-1].append(passage)
            else:
                found.append([passage])
        return found


def _runs_on(last: Passage, passage: Passage) -> bool:
    if last.written or last.is_arrival != passage.is_arrival:
        return False
    bare_arrivals = last.is_arrival and not (last.beats or passage.beats)
    return bare_arrivals or (last.who is not None and last.who == passage.who)


def headed(scenes: list[Scene]) -> list[Scene]:
    """Those that hold anything. What comes before the first title is a prologue, and has none."""
    kept = [scene for scene in scenes if scene.title or scene.passages]
    numbered = any(not scene.title for scene in kept[1:])
    for number, scene in enumerate(kept, start=1):
        scene.heading = scene.title or (_("Scene %d") % number if numbered else "")
    return kept


def _is_working(line: state.Line) -> bool:
    """Sums and corrections, which a reader has to ask for."""
    is_a_sum = line.tone in ("effect", "help") or bool(line.dice and line.act is not None)
    return (is_a_sum and not _is_story(line)) or revising.is_revision(line)


def _is_story(line: state.Line) -> bool:
    return line.tone == "narration" or bool(line.words) or (line.act, line.tone) == (None, "ruling")


def _result(game: Game, play: Play, index: int) -> Beat | None:
    if (roll := cards.shown_roll(play, index)) is None:
        return None
    act, own_outcome = play.acts[index], not contests.is_side(play, index)
    return {
        "name": act.actor_name,
        "total": roll.reading.total,
        "score": cards.score(roll),
        "quality": roll.quality if own_outcome else "",
        "word": quality_word(roll.quality, roll.plan.dice) if own_outcome else "",
        "text": cards.outcome_text(game, act, roll) if own_outcome else "",
    }


def _beats(game: Game, play: Play) -> Iterator[Beat]:
    """Acts, lines and results, each where it came. A result comes when its dice are kept."""
    timeline: list[tuple[int, int | None, Beat]] = []
    for place, event in cards.events(play):
        if isinstance(event, int):
            act = play.acts[event]
            beat = {"act": act, "move": cards.move_name(game, act), "tags": cards.tags(game, act)}
            timeline += [(place, event, beat)] if cards.is_told(game, act) else []
        elif not event.struck:
            beat = {"line": event, "is_story": _is_story(event), "is_working": _is_working(event)}
            timeline.append((place + 1, event.act, beat))
    for index, act in enumerate(play.acts):
        if act.roll and (result := _result(game, play, index)):
            kept = act.roll.kept.lines if act.roll.kept else len(play.lines)
            timeline.append((kept, index, {"result": result}))
    speaking = None
    for _place, about, beat in sorted(timeline, key=lambda each: each[0]):
        if about is None:
            yield beat
        elif not play.acts[about].void:
            resumes = about != speaking and "act" not in beat
            yield {**beat, "resumes": play.acts[about].actor_name if resumes else ""}
            speaking = about


def _passage(game: Game, play: Play, cast: Cast) -> Passage | None:
    if speech := play.speech:
        return Passage(cast.get(speech.speaker), speech=speech) if speech.in_character else None
    staged = [each for each in play.changes if isinstance(each, state.Stage)]
    if staged and not any(each.gained for each in staged):
        return None
    beats, title, seen = list(_beats(game, play)), play.title, ""
    if not (title or any(cards.is_told(game, act) for act in play.acts)):
        beats = [beat for beat in beats if beat.get("is_story")]
        clocks = (each for each in play.changes if isinstance(each, state.SetClock))
        seen = next((c.after.name for c in clocks if c.before.secret and not c.after.secret), "")
        title = seen and _("A clock appears: “%s”") % seen
    if not (beats or title):
        return None
    joins = any(isinstance(each, state.SetFinished) for each in play.changes)
    arrives = bool(staged or seen or joins or play.brings_in)
    verdict = cards.verdict(game, play)
    return Passage(_subject(play, cast), title, beats, verdict, is_arrival=arrives)


def _subject(play: Play, cast: Cast) -> Person | None:
    arrivals = (c.owner for c in play.changes if isinstance(c, state.Stage | state.SetFinished))
    who = play.acts[0].actor if play.acts else play.brings_in or next(arrivals, "")
    return cast.get(who, Person("", Face())) if who.isdecimal() else None


def add_play(scenes: list[Scene], game: Game, play: Play, cast: Cast) -> None:
    """A log from before scenes had titles tells only where each one ended."""
    if play.scene or str(play.title) in (_("The scene ends"), _("The night ends")):
        if not (scenes[-1].title or scenes[-1].passages):
            scenes.pop()
        scenes.append(Scene(play.scene))
    elif passage := _passage(game, play, cast):
        scenes[-1].passages.append(passage)


def highlights(scenes: list[Scene], most: int = MOST_HIGHLIGHTS) -> list[Scene]:
    """The weightiest passages in their order. Of equals, the later are fresher in the mind."""
    every = [passage for scene in scenes for passage in scene.passages]
    kept = set(map(id, sorted(every, key=lambda passage: passage.weight)[-most:]))
    cut = (replace(each, passages=[p for p in each.passages if id(p) in kept]) for each in scenes)
    return [scene for scene in cut if scene.passages]


def as_text(scenes: list[Scene]) -> str:
    paragraphs = []
    for scene in scenes:
        paragraphs += [f"# {scene.heading}"] if scene.heading else []
        paragraphs += [passage.text for passage in scene.passages]
    return "\n\n".join(filter(None, paragraphs))


def from_text(text: str, cast: Cast) -> list[Scene]:
    """A line that starts with # names a scene, and one that starts with a name gets its face."""
    scenes = [Scene()]
    people = sorted((each for each in cast.values() if each.name), key=lambda p: -len(p.name))
    for line in filter(None, map(str.strip, text.splitlines())):
        if heading := _HEADING.fullmatch(line):
            scenes.append(Scene(heading[1]))
            continue
        bare = line.lstrip("*_")
        named = (
            p for p in people if bare.startswith(p.name) and not bare[len(p.name) :][:1].isalnum()
        )
        scenes[-1].passages.append(Passage(next(named, None), written=line))
    return headed(scenes)
