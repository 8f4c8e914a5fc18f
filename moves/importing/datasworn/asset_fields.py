"""An asset's options and controls, as the tracks, Conditions and fields that come with it."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import checks, rules
from moves.keys import free_key

from .bench import Bench, key_for
from .models.assets import Asset, AssetField, HasFields

MOST_PIPS = 10


@dataclass
class Fitting:
    """Puts on the sheet what one asset, or one of its abilities, brings."""

    bench: Bench
    asset: Asset
    owner: str
    """The key of the move that they come with."""
    questions: list[dict[str, Any]] = field(default_factory=list)
    """Steps for whoever gains it."""
    lists: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    disablers: list[str] = field(default_factory=list)
    """Conditions that put the asset out of use."""

    def fit(self, holder: HasFields) -> None:
        for name, each in (*holder.options.items(), *holder.controls.items()):
            source_id = f"{self.asset.id}/{name}"
            if each.field_type in ("condition_meter", "clock", "counter"):
                self._track(source_id, name, each)
            elif each.field_type in ("checkbox", "card_flip"):
                self._condition(source_id, each)
            else:
                self._field(source_id, each, is_asked=name in holder.options)

    def burden(self) -> None:
        """For an asset that is itself an impact."""
        impact = AssetField(label=self.asset.name, field_type="checkbox", is_impact=True)
        key = self._condition(self.asset.id, impact)
        self.questions.append({"kind": "condition", "condition": key, "optional": True})

    def _common(self, collection: str, source_id: str, source: AssetField) -> dict[str, Any]:
        """Every label names its asset, since a card or a menu shows it with no heading."""
        name = self.asset.name
        label = name if source.label.casefold() == name.casefold() else f"{name}: {source.label}"
        key = self.bench.key(collection, source_id, label)
        return {"key": key, "label": label, "comes_with": [self.owner]}

    def _track(self, source_id: str, name: str, source: AssetField) -> None:
        for key, each in source.controls.items():
            # The ruleset's own impacts include those of the vehicle that everything attaches to.
            if not (self.asset.attachments and self.bench.part("conditions", key_for(key))):
                self._condition(f"{source_id}/{key}", each)
        least, most = min(source.min, 0), source.max if (source.max or 0) > 0 else None
        start = source.value if isinstance(source.value, int) else 0
        track = rules.Track(
            **self._common("tracks", source_id, source),
            least=least,
            most=most,
            start=max(least, min(start, most or checks.LARGEST_NUMBER)),
            own_most=bool(most)
            and any(name in each.enhance_asset.controls for each in self.asset.abilities),
            pips=most if most and most <= MOST_PIPS and not least else 0,
            at_a_glance=False,
            section=_("Assets"),
        )
        self.bench.add("tracks", track)

    def _condition(self, source_id: str, source: AssetField) -> str:
        condition = rules.Condition(**self._common("conditions", source_id, source))
        self.bench.add("conditions", condition)
        if source.disables_asset:
            self.disablers.append(condition.key)
        for track in list(self.bench.every("tracks")) if source.is_impact else ():
            if track.burns_to is not None and condition.key not in track.lowered_by:
                self.bench.add("tracks", track.but(lowered_by=(*track.lowered_by, condition.key)))
        return condition.key

    def _field(self, source_id: str, source: AssetField, *, is_asked: bool) -> None:
        made = rules.SheetField(**self._common("fields", source_id, source), section=_("Assets"))
        choices = {
            each.label.capitalize(): key_for(each.stat or "") for each in source.every_choice()
        }
        if choices and all(self.bench.part("stats", stat) for stat in choices.values()):
            presets = [{"name": name, "stat": stat} for name, stat in choices.items()]
            made = made.but(kind="entries", presets=presets, stat_label=_("Stat"))
        elif choices:
            made = made.but(kind="choice", choices=list(choices))
        self.bench.add("fields", made)
        if is_asked and choices:
            options = self.lists[made.key] = []
            for name in choices:
                key = free_key(name, {each["key"] for each in options})
                fill = {"kind": "fill", "field": made.key, "text": name}
                options.append({"key": key, "label": name, "steps": [fill]})
            self.questions.append({"kind": "choose", "options": made.key, "text": made.label})
        elif is_asked:
            self.questions.append({"kind": "write", "field": made.key, "text": made.label})
