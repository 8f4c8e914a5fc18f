from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from pydantic import ValidationError as InvalidError

from moves import models
from moves.compiling import compile_game
from moves.engine import Frozen, Game
from moves.revisions import rules_of
from moves.writing import Correction, Manuscript, Reading, Words

MOST_CHARACTERS = 20_000


def published(game: models.Game) -> Game:
    """A big game's rows are too slow to read for each keystroke."""
    return rules_of(game.current_id) if game.current_id else compile_game(game)


class RuleField(forms.CharField):
    """A value that the page carries as JSON. The checks see whatever it makes of a move."""

    widget = forms.HiddenInput

    def __init__(self, rule: type[Frozen], **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.rule = rule

    def prepare_value(self, value: Any) -> Any:
        return as_json(value) if isinstance(value, Frozen) else value

    def clean(self, value: Any) -> Any:
        text = super().clean(value)
        try:
            return self.rule.model_validate_json(text) if text else None
        except InvalidError:
            message = _("This page is out of date. Copy your words, and open it again.")
            raise ValidationError(message) from None


def as_json(rule: Frozen) -> str:
    return rule.model_dump_json(exclude_defaults=True)


class LinesField(forms.CharField):
    """Untrimmed, so that a place in it is the same place in the box."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, strip=False, max_length=MOST_CHARACTERS, **kwargs)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


_EXAMPLE = _(
    "Light Fingers\nWhen you pick a pocket, roll+%(stat)s. On a 10+, you get it. On a 7–9, you get"
    " it, but take −1 forward. On a miss, they catch your wrist."
)


class WritingForm(forms.Form):
    text = LinesField(label=_("Write it as the book would"), widget=forms.Textarea({"rows": 4}))
    notes = LinesField(label=_("Notes on using it"), widget=forms.Textarea({"rows": 3}))
    playbook = forms.ChoiceField(label=_("Who has it"), required=False)
    taken = forms.BooleanField(label=_("It is learned later"), required=False)
    script = RuleField(Manuscript)
    correction = RuleField(Correction, required=False)

    def __init__(self, game: Game, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game = game
        playbooks = [(playbook.key, playbook.label) for playbook in game.playbooks]
        self.fields["playbook"].choices = [("", _("Everyone")), *playbooks]  # type: ignore[attr-defined]
        stat = game.stats[0].label if game.stats else _("Sharp")
        self.fields["text"].widget.attrs["placeholder"] = _EXAMPLE % {"stat": stat}

    @property
    def words(self) -> Words:
        given = self.cleaned_data if self.is_bound else self.initial
        return Words(**{name: given[name] for name in Words.model_fields if name in given})

    def reading(self, game: Game | None = None) -> Reading:
        """Of a form that is valid, or that hasn't been posted."""
        script: Manuscript = (self.cleaned_data if self.is_bound else self.initial)["script"]
        return script.reading(game or self.game, self.words)
