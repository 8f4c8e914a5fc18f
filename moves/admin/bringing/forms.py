"""The forms of bringing a game: what is brought, and where it goes."""

import json
from io import BytesIO
from typing import Any

from django import forms
from django.core import signing
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from moves.bringing import jobs
from moves.bringing.plans import Brought, Plan, packed, unpacked
from moves.bringing.uploads import MOST_BYTES, Upload
from moves.bringing.work import brought_by, columns_for, decisions_of, review_in
from moves.engine import rules
from moves.importing.assembling import Decisions
from moves.importing.limits import MOST_FILES
from moves.importing.unpacking import UNREAD_ENDINGS
from moves.models import Game, Import

from .corrections import NAME_LENGTH, Corrections

_SALT = "moves.bringing"
MOST_AT_WORK = 3
"""Of one GM's imports."""


def joinable_games(user: Any) -> QuerySet[Game]:
    return Game.objects.open_to(user) if user.is_superuser else Game.objects.filter(owner=user)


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
        self.user = user
        into: Any = self.fields["into"]
        into.queryset = joinable_games(user)


class SourceForm(DestinationForm):
    text = forms.CharField(
        label=_("Paste its moves"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8}),
        help_text=_("From a book, a web page or your own notes."),
    )
    uploads = FilesField(label=_("Or upload files"), required=False)
    # The page's script sends its files end to end as one, and lists the path and size of each:
    # Django would drop their folders, take only 100, and hold each of those open.
    bundle = forms.FileField(required=False, allow_empty_file=True)
    listing = forms.CharField(required=False)
    field_order = ["text", "uploads"]

    most_megabytes = MOST_BYTES // 1_000_000
    most_files = MOST_FILES
    unread_endings = " ".join(sorted(UNREAD_ENDINGS))

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors:
            return
        files = [Upload(each.name, each.size, each) for each in data["uploads"]]
        files += self._unbundled() if data["bundle"] else []
        data["brought_as"] = files[0].parts[0] if files else ""
        if data["text"].strip():
            # The mark leaves nothing to be guessed about its encoding.
            text = data["text"].encode("utf-8-sig")
            files.append(Upload(str(_("pasted text")), len(text), BytesIO(text)))
        if not files:
            raise forms.ValidationError(_("Paste some text, or choose a file."))
        data["files"] = files
        jobs.notice_deaths()
        if Import.objects.filter(owner=self.user).exclude(claim=None).count() >= MOST_AT_WORK:
            busy = _("Other games of yours are still being read. Try again when one is done.")
            raise forms.ValidationError(busy)

    def _unbundled(self) -> list[Upload]:
        bundle = self.cleaned_data["bundle"]
        cut_short = forms.ValidationError(_("The files didn't arrive whole. Send them again."))
        try:
            listed = json.loads(self.cleaned_data["listing"])
            files = [Upload(str(path), abs(int(size)), bundle) for path, size in listed]
        except (ValueError, TypeError, OverflowError, RecursionError):
            raise cut_short from None
        if sum(file.size for file in files) != bundle.size:
            raise cut_short
        if len(files) > MOST_FILES:
            raise forms.ValidationError(_("One import takes at most %d files.") % MOST_FILES)
        return files


def review_data(brought: Brought | Import, name: str, into: Game | None) -> dict[str, Any]:
    """What a `ReviewForm` carries: a stored import's id, or else a whole reading."""
    carried = brought.pk.hex if isinstance(brought, Import) else packed(brought)
    signed = signing.dumps(carried, salt=_SALT, compress=True)
    return {"reading": signed, "name": name, "into": into and into.pk}


class ReviewForm(DestinationForm):
    """A review that is posted whole to the first page, as scripts do. Boxes may be left unsent."""

    reading = forms.CharField(widget=forms.HiddenInput)

    def clean_reading(self) -> Import:
        stale = forms.ValidationError(_("That review has gone stale. Bring the game again."))
        try:
            carried = signing.loads(self.cleaned_data["reading"], salt=_SALT)
        except signing.BadSignature:
            raise stale from None
        if not isinstance(carried, str):
            made = Import.objects.create(owner=self.user, **columns_for(unpacked(*carried)))
            jobs.finish(made)
            carried = made.pk
        row = Import.objects.filter(pk=carried, owner=self.user).first()
        if not (row and (row.review or row.stage == Import.Stage.SAVED)):
            raise stale
        return row

    def clean(self) -> None:
        row = self.cleaned_data.get("reading")
        if row and row.review:
            self.corrections = Corrections(self.data, review_in(row), ticks_are_whole=True)
            if self.corrections.review.is_export:
                self.cleaned_data["into"] = None

    def skips(self, place: int) -> bool:
        return f"skip-{place}" in self.data

    def needs_another_look(self) -> bool:
        return self.corrections.rewords(decisions_of(self.cleaned_data["reading"]))

    def corrected(self) -> Brought:
        row = self.cleaned_data["reading"]
        brought = brought_by(row)
        if isinstance(brought, rules.Game):
            return brought
        decisions: Decisions = self.corrections.over(decisions_of(row))
        reports = Plan(brought, row.name, decisions).assembled(self.cleaned_data["into"]).moves
        return brought.but(moves=[report.read for report in reports])

    def kept(self) -> Brought:
        brought = self.corrected()
        moves = tuple(move for place, move in enumerate(brought.moves) if not self.skips(place))
        return brought.but(moves=moves)
