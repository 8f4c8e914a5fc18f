"""The two forms of bringing a game. Between them, the reading travels in the page, signed."""

from typing import Any

from django import forms
from django.core import signing
from django.utils.translation import gettext_lazy as _

from moves.engine import rules
from moves.files import FileError
from moves.importing.sources import read_sources
from moves.importing.text import read_move
from moves.importing.transcripts import ReadMove, Transcript
from moves.models import Game

_SALT = "moves.bringing"
NAME_LENGTH = 200
Brought = Transcript | rules.Game


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    widget = FilesInput

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        clean_one = super().clean
        return [clean_one(each, initial) for each in data or ()]


class DestinationForm(forms.Form):
    name = forms.CharField(label=_("Name of the new game"), required=False, max_length=NAME_LENGTH)
    into = forms.ModelChoiceField(
        Game.objects.none(), label=_("Or add the moves to"), required=False, empty_label="—"
    )

    def __init__(self, user: Any, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        games = Game.objects.open_to(user) if user.is_superuser else Game.objects.filter(owner=user)
        into: Any = self.fields["into"]
        into.queryset = games


class SourceForm(DestinationForm):
    text = forms.CharField(
        label=_("Paste its moves"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 14}),
        help_text=_("From a book, a web page or a PDF."),
    )
    uploads = FilesField(
        label=_("Or upload files"),
        required=False,
        help_text=_(
            "Text, Markdown, Foundry VTT moves with their sheet config, a zip, or an export."
        ),
    )
    field_order = ["text", "uploads"]

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors:
            return
        files = [(each.name, each.read()) for each in data["uploads"]]
        if data["text"].strip():
            # The mark leaves nothing to be guessed about its encoding.
            files.append((str(_("pasted text")), data["text"].encode("utf-8-sig")))
        if not files:
            raise forms.ValidationError(_("Paste some text, or choose a file."))
        try:
            data["brought"] = read_sources(files)
        except FileError as error:
            raise forms.ValidationError(str(error)) from error
        if data["into"] and isinstance(data["brought"], rules.Game):
            self.add_error("into", _("An export is a whole game, so it can't join another."))


def review_data(brought: Brought, name: str, into: Game | None) -> dict[str, Any]:
    packed = [isinstance(brought, Transcript), brought.model_dump(mode="json")]
    signed = signing.dumps(packed, salt=_SALT, compress=True)
    return {"reading": signed, "name": name, "into": into and into.pk}


class ReviewForm(DestinationForm):
    """Only the boxes that were changed are sent, so a whole rulebook fits in one request."""

    reading = forms.CharField(widget=forms.HiddenInput)

    def clean_reading(self) -> Brought:
        try:
            is_reading, data = signing.loads(self.cleaned_data["reading"], salt=_SALT)
        except signing.BadSignature:
            stale = _("That review has gone stale. Bring the game again.")
            raise forms.ValidationError(stale) from None
        return Transcript.model_validate(data) if is_reading else rules.Game.model_validate(data)

    def clean(self) -> None:
        if isinstance(self.cleaned_data.get("reading"), rules.Game):
            self.cleaned_data["into"] = None

    def _typed(self, place: int, box: str, was: str) -> str | None:
        """What a box was changed to, if it was."""
        text = str(self.data.get(f"{box}-{place}", was)).replace("\r\n", "\n").replace("\0", "")
        return None if text.strip() == was.strip() else text.strip()

    def skips(self, place: int) -> bool:
        return f"skip-{place}" in self.data

    def _corrected(self, place: int, move: ReadMove) -> ReadMove:
        name = (self._typed(place, "name", move.name) or move.name)[:NAME_LENGTH]
        stat = self._typed(place, "stat", move.stat)
        if (text := self._typed(place, "text", move.text)) is not None:
            kept = move.model_dump(include={"group", "playbook", "source", "place"})
            again = read_move(name, text)
            # Another tool's fields can give the roll, where the text doesn't.
            if move.rolls and not again.stat and again.rolls in ("", "stat") and again.outcomes:
                kept |= move.model_dump(include={"rolls", "stat", "bonus"})
            move = again.but(**kept)
        if stat is not None:
            rolls = "stat" if stat else "nothing" if move.outcomes else ""
            move = move.but(stat=stat[:NAME_LENGTH], rolls=rolls)
        return move.but(name=name)

    def needs_another_look(self) -> bool:
        """A changed text is read afresh, and nothing unseen is ever saved."""
        moves = getattr(self.cleaned_data["reading"], "moves", ())
        read = (move for move in moves if isinstance(move, ReadMove))
        return any(self._typed(n, "text", move.text) is not None for n, move in enumerate(read))

    def corrected(self) -> Brought:
        brought: Brought = self.cleaned_data["reading"]
        if isinstance(brought, rules.Game):
            return brought
        moves = tuple(self._corrected(place, move) for place, move in enumerate(brought.moves))
        return brought.but(moves=moves)

    def kept(self) -> Brought:
        brought = self.corrected()
        moves = tuple(move for place, move in enumerate(brought.moves) if not self.skips(place))
        return brought.but(moves=moves)
