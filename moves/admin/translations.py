"""The page where a game's text goes out to a translator, and comes back."""

from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from moves import po_files, translating
from moves.engine import FaultyRulesError, RefusalError, rules
from moves.files import FileError
from moves.models import Game
from moves.revisions import rules_of

from .ownership import OwnedAdmin
from .tools import show


def _languages() -> list[tuple[str, str]]:
    named = ((code, f"{name} ({code})") for code, name in translating.languages().items())
    return [("", _("The one that the file names")), *sorted(named)]


class UploadForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("PO file"), widget=forms.FileInput({"accept": ".po,.pot,.txt"})
    )
    language = forms.ChoiceField(label=gettext_lazy("Language"), choices=_languages, required=False)

    def __init__(self, game: rules.Game, *args: Any) -> None:
        super().__init__(*args)
        self.texts = translating.texts_of(game)

    def clean_file(self) -> po_files.Catalogue:
        file = self.cleaned_data["file"]
        try:
            catalogue = po_files.read(file.read(po_files.MOST_BYTES + 1), file.name)
        except FileError as error:
            raise forms.ValidationError(str(error)) from error
        if self.texts.isdisjoint(catalogue.filled):
            raise forms.ValidationError(_("It translates none of this game's text."))
        return catalogue

    def clean_language(self) -> str:
        chosen: str = self.cleaned_data["language"]
        if (catalogue := self.cleaned_data.get("file")) is None:
            return chosen
        known = translating.languages()
        named = (catalogue.language, catalogue.language.partition("-")[0])
        if not (language := chosen or next((code for code in named if code in known), "")):
            raise forms.ValidationError(_("The file doesn't say which language it is in. Pick it."))
        return language


def translations(request: HttpRequest, page: OwnedAdmin, game: Game) -> HttpResponse:
    current, may_change = _rules(game), page.has_change_permission(request, game)
    is_upload = request.method == "POST" and "remove" not in request.POST
    form = UploadForm(current, *((request.POST, request.FILES) if is_upload else ()))
    if request.method == "POST":
        if not may_change:
            raise PermissionDenied
        try:
            if told := _upload(request, game, form) if is_upload else _remove(request, game):
                page.log_change(request, game, told)
                messages.success(request, told)
                return redirect("admin:moves_game_translations", game.pk)
        except (RefusalError, FaultyRulesError) as error:
            messages.error(request, _("Nothing was changed. %s") % error)
    context = {"form": form, "may_change": may_change, "languages": translating.coverage(current)}
    title = _("Translations of %s") % game
    return show(page.admin_site, request, "game/translations", title, game=game, **context)


def po_file(request: HttpRequest, page: OwnedAdmin, game: Game) -> HttpResponse:
    """With no language, a template."""
    current, language = _rules(game), request.GET.get("language", "")
    if language and language not in current.translations:
        raise Http404
    text = po_files.write(current, language, current.translations.get(language, {}))
    name = ".".join(filter(None, (game.key, language, "po")))
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(text, "text/x-gettext-translation; charset=utf-8", headers=headers)


def _rules(game: Game) -> rules.Game:
    if game.current_id is None:
        raise Http404
    return rules_of(game.current_id)


def _upload(request: HttpRequest, game: Game, form: UploadForm) -> str:
    if not form.is_valid():
        return ""
    catalogue, language = form.cleaned_data["file"], form.cleaned_data["language"]
    texts = {text: words for text, words in catalogue.texts.items() if text in form.texts}
    translating.translate(game, language, texts, cast("User", request.user))
    if strays := len(catalogue.filled.keys() - form.texts):
        warning = ngettext(
            "%d entry was left out, since the game no longer has that text.",
            "%d entries were left out, since the game no longer has those texts.",
            strays,
        )
        messages.warning(request, warning % strays)
    return _("The translation into %s is saved.") % translating.languages()[language]


def _remove(request: HttpRequest, game: Game) -> str:
    language = request.POST["remove"]
    if known := _rules(game).translations.get(language):
        translating.translate(game, language, dict.fromkeys(known, ""), cast("User", request.user))
    name = translating.languages().get(language, language)
    return _("The translation into %s is removed. Earlier revisions still have it.") % name
