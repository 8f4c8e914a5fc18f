"""The form that makes a character, built from the game's own sheet."""

from collections import Counter
from collections.abc import Iterable, Sequence
from secrets import token_hex
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from moves.engine import (
    Entry,
    Game,
    Sheet,
    carrying,
    find,
    is_pool,
    owning,
    rules,
    serials,
    signed,
    state,
)
from moves.names import NameField, as_read

from .models import NAME_LENGTH

MOST_ON_A_TRACK = 999


def rating_label(game: Game, number: int) -> str:
    """A pool's size is a count, where a sum's rating is a bonus."""
    return str(number) if is_pool(game.dice) else signed(number)


def sheet_from(sample: rules.Sample) -> Sheet:
    """Only what the sample itself spells out. `ready_sheet` adds what the game gives it."""
    values = {name: value for name, value in sample if name in Sheet.model_fields}
    return Sheet(id="", **values | {"name": sample.name[:NAME_LENGTH]})


def with_playbook(game: Game, sheet: Sheet) -> Sheet:
    """Its playbook's moves, and its numbers where the sheet has none. No questions are asked."""
    playbook = find(game.playbooks, sheet.playbook)
    if playbook is None:
        return sheet
    dice = {f.key: playbook.damage for f in game.fields if f.kind == "damage" and playbook.damage}
    starting = (move.key for move in owning.starting_moves(game, playbook.key))
    return sheet.but(
        moves=sorted({*starting, *sheet.moves}),
        maxima=playbook.maxima | sheet.maxima,
        fields=dice | sheet.fields,
    )


def ready_sheet(game: Game, sample: rules.Sample) -> Sheet:
    sheet = with_playbook(game, sheet_from(sample))
    # A thing's id must be the only one at its table, where a sample can be taken more than once.
    ids = serials(f"ready{token_hex(4)}")
    for item in filter(None, (find(game.items, key) for key in sample.items)):
        thing = carrying.thing_from(game, sheet, item, next(ids))
        sheet = sheet.but(things=state.in_order([*sheet.things, thing]))
    return sheet


def shared_sheet(game: Game, playbook: rules.Playbook) -> Sheet:
    name, stats = playbook.label[:NAME_LENGTH], next(iter(playbook.stat_lines), {})
    sheet = Sheet(id="", name=name, npc=True, shared=True, playbook=playbook.key, stats=stats)
    return with_playbook(game, sheet)


def ready_shared_sheets(game: Game) -> list[Sheet]:
    """Those among the samples, or else a blank one for each shared playbook."""
    samples = (sample for sample in game.samples if sample not in game.ready_characters)
    ready = [ready_sheet(game, sample).but(npc=True, shared=True) for sample in samples]
    return ready or [shared_sheet(game, each) for each in game.playbooks if each.shared]


def _listed(game: Game, numbers: Sequence[int]) -> str:
    return ", ".join(rating_label(game, number) for number in sorted(numbers, reverse=True))


def starting_rule(game: Game) -> str:
    if game.start_numbers:
        return _("Place %s as you like.") % _listed(game, game.start_numbers)
    if not game.start_points:
        return ""
    points = game.start_points
    rule = ngettext("Spend %d point.", "Spend %d points.", points) % points
    if game.start_most is not None:
        rule += " " + _("None starts above %s.") % rating_label(game, game.start_most)
    return rule


def departure(game: Game, numbers: Sequence[int]) -> str:
    """How these stats differ from the game's starting rule, if they do."""
    if game.start_numbers:
        left = list((Counter(game.start_numbers) - Counter(numbers)).elements())
        return _("Still to place: %s.") % _listed(game, left) if left else ""
    spare = game.start_points - sum(numbers)
    if game.start_points and spare > 0:
        return _("Points left to spend: %d.") % spare
    if game.start_points and spare < 0:
        return _("Points too many: %d.") % -spare
    if game.start_most is not None and max(numbers, default=0) > game.start_most:
        return _("None starts above %s.") % rating_label(game, game.start_most)
    return ""


class CharacterForm(forms.Form):
    name = NameField(label=gettext_lazy("Character's name"), max_length=NAME_LENGTH)
    depart = forms.BooleanField(
        label=gettext_lazy("Our table starts with other numbers"), required=False
    )
    namesake = forms.BooleanField(label=gettext_lazy("Use this name anyway"), required=False)

    def __init__(self, game: Game, *args: Any, taken: Iterable[str] = (), **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game, self.taken = game, taken
        anyone = Sheet(id="", name="")
        self.own_tracks = [t for t in game.tracks if t.own_most and anyone.has(t)]
        # An entry names a stat, so a game with none can have no entries.
        self.lists = [
            f for f in game.fields if f.kind == "entries" and anyone.has(f) and game.set_stats
        ]
        for stat in game.set_stats:
            self.fields[f"stat-{stat.key}"] = forms.TypedChoiceField(
                label=stat.label,
                help_text=stat.hint,
                coerce=int,
                initial=min(max(0, stat.least), stat.most),
                choices=[(n, rating_label(game, n)) for n in range(stat.least, stat.most + 1)],
                widget=forms.RadioSelect,
            )
        if playbooks := [each for each in game.playbooks if not each.shared]:
            self.fields["playbook"] = forms.ChoiceField(
                label=_("Playbook"),
                required=False,
                choices=[*((each.key, each.label) for each in playbooks), ("", _("None"))],
            )
        for track in self.own_tracks:
            self.fields[f"most-{track.key}"] = forms.IntegerField(
                label=_("Maximum %s") % track.label,
                initial=track.most,
                min_value=1,
                max_value=MOST_ON_A_TRACK,
            )
        for field in self.lists:
            self._add_first_entry(field)

    def _add_first_entry(self, field: rules.SheetField) -> None:
        if field.presets:
            presets = [
                (str(place), f"{entry.name} ({self.game.stat_label(entry.stat)})")
                for place, entry in enumerate(field.presets)
            ]
            self.fields[f"preset-{field.key}"] = forms.ChoiceField(
                label=field.label,
                help_text=field.hint,
                required=False,
                choices=[("", _("None")), *presets],
            )
            return
        self.fields[f"entry-{field.key}"] = NameField(
            label=field.label, help_text=field.hint, required=False, max_length=NAME_LENGTH
        )
        self.fields[f"entry-stat-{field.key}"] = forms.ChoiceField(
            label=field.stat_label, choices=[(stat.key, stat.label) for stat in self.game.set_stats]
        )

    def stat_fields(self) -> list[forms.BoundField]:
        return [self[f"stat-{stat.key}"] for stat in self.game.set_stats]

    def other_fields(self) -> list[forms.BoundField]:
        prefixes = ("playbook", "most-", "preset-", "entry-")
        return [field for field in self if field.name.startswith(prefixes)]

    def rule(self) -> str:
        return starting_rule(self.game)

    def progress(self) -> str:
        """Works on a half-filled form too."""
        cleaned = getattr(self, "cleaned_data", {})
        numbers = [cleaned.get(field.name, field.initial) for field in self.stat_fields()]
        return departure(self.game, numbers)

    def clean_namesake(self) -> bool:
        name = self.cleaned_data.get("name")
        if name and not self.cleaned_data["namesake"] and as_read(name) in map(as_read, self.taken):
            message = _("A character here is already called %s. Change the name, or tick this box.")
            raise forms.ValidationError(message % name)
        return bool(self.cleaned_data["namesake"])

    def clean(self) -> None:
        if (progress := self.progress()) and not self.cleaned_data.get("depart"):
            self.add_error("depart", progress + " " + _("Change the numbers, or tick this box."))

    def _first_entry(self, field: rules.SheetField) -> tuple[Entry, ...]:
        data = self.cleaned_data
        if preset := data.get(f"preset-{field.key}"):
            return (field.presets[int(preset)],)
        name = data.get(f"entry-{field.key}")
        return (Entry(name=name, stat=data[f"entry-stat-{field.key}"]),) if name else ()

    def sheet(self) -> Sheet:
        data = self.cleaned_data
        sheet = Sheet(
            id="",
            name=data["name"],
            playbook=data.get("playbook", ""),
            stats={stat.key: data[f"stat-{stat.key}"] for stat in self.game.set_stats},
            maxima={track.key: data[f"most-{track.key}"] for track in self.own_tracks},
            entries={field.key: self._first_entry(field) for field in self.lists},
        )
        return with_playbook(self.game, sheet)
