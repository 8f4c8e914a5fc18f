"""A night's plays as scenes and passages, and the same as plain text for the GM to rewrite."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from characters.faces import Face
from moves.engine import Game, Play, contests, quality_word, state

from ..screens import cards
from ..templatetags.table import one_line, stop_after

Beat = dict[str, Any]
STORY_TONES = ("narration", "ruling")
"""Of lines outside any move. The rest is bookkeeping, which the night's changes sum up."""
MOST_HIGHLIGHTS = 6
_HEADING = re.compile(r"#+\s+(\S.*)")


class Person(NamedTuple):
    name: str
    face: Face


Cast = Mapping[str, Person]


def _quoted(lead: str, words: str) -> str:
    text = _("%(who)s: “%(words)s”") % {"who": lead, "words": words} if words else str(lead)
    return text + stop_after(words or text)


@dataclass
class Passage:
    """One play, or one paragraph that the GM wrote."""

    who: Person | None = None
    title: str = ""
    beats: list[Beat] = field(default_factory=list)
    verdict: str = ""
    speech: state.Speech | None = None
    written: str = ""

    def _sentences(self) -> Iterator[str]:
        yield self.written
        if self.speech:
            yield _quoted(self.speech.name, self.speech.words)
        if self.title:
            yield _quoted(self.title, "")
        for beat in self.beats:
            if act := beat.get("act"):
                wording = _("%(name)s tried %(move)s") if act.roll else _("%(name)s used %(move)s")
                yield _quoted(wording % {"name": act.actor_name, "move": beat["move"]}, act.words)
            elif (result := beat.get("result")) and result["word"]:
                yield _quoted(result["word"], "")
            elif (line := beat.get("line")) and _is_story(line):
                yield _quoted(line.text, line.words)
        if self.verdict:
            yield _quoted(self.verdict, "")

    @property
    def text(self) -> str:
        """What happened, without the working."""
        return self.written or one_line(" ".join(self._sentences()))

    @property
    def weight(self) -> int:
        """How much it matters to someone who missed the night. People's own words count most."""
        lines = [beat["line"] for beat in self.beats if "line" in beat]
        narrated = any(line.tone == "narration" for line in lines)
        worded = any(beat["act"].words for beat in self.beats if "act" in beat)
        qualities = {beat["result"]["quality"] for beat in self.beats if "result" in beat}
        turned = bool(qualities & {"critical", "miss"})
        return 3 * narrated + 2 * (worded or bool(self.title)) + turned + bool(self.speech)


@dataclass
class Scene:
    title: str = ""
    passages: list[Passage] = field(default_factory=list)


def _is_story(line: state.Line) -> bool:
    return line.tone == "narration" or bool(line.words) or (line.act, line.tone) == (None, "ruling")


def _result(game: Game, play: Play, index: int) -> Beat | None:
    if (roll := cards.shown_roll(play, index)) is None:
        return None
    act, own_outcome = play.acts[index], not contests.is_side(play, index)
    return {
        "name": act.actor_name,
        "total": roll.reading.total,
        "quality": roll.quality if own_outcome else "",
        "word": quality_word(roll.quality) if own_outcome else "",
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
            timeline.append((place + 1, event.act, {"line": event, "is_story": _is_story(event)}))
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
    beats, title = list(_beats(game, play)), play.title
    if not (title or any(cards.is_told(game, act) for act in play.acts)):
        beats = [beat for beat in beats if beat.get("is_story")]
        clocks = (each for each in play.changes if isinstance(each, state.SetClock))
        seen = next((c.after.name for c in clocks if c.before.secret and not c.after.secret), "")
        title = seen and _("A clock appears: “%s”") % seen
    if not (beats or title):
        return None
    return Passage(_subject(play, cast), title, beats, cards.verdict(game, play))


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
    cut = (Scene(each.title, [p for p in each.passages if id(p) in kept]) for each in scenes)
    return [scene for scene in cut if scene.passages]


def as_text(scenes: list[Scene]) -> str:
    paragraphs = []
    for scene in scenes:
        paragraphs += [f"# {scene.title}"] if scene.title else []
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
        named = (
            p for p in people if line.startswith(p.name) and not line[len(p.name) :][:1].isalnum()
        )
        scenes[-1].passages.append(Passage(next(named, None), written=line))
    return [scene for scene in scenes if scene.title or scene.passages]
