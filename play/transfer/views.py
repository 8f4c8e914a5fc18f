from typing import cast

from django import forms
from django.contrib.auth.decorators import login_required, permission_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from campaigns import accounts
from campaigns.refusals import LimitError, refused
from campaigns.views import form_methods

from ..views.base import Visit, read_only
from . import exporting, files, importing


class ImportForm(forms.Form):
    file = forms.FileField(label=_("Exported table"))


@read_only
def export_table(visit: Visit) -> HttpResponse:
    visit.require_gm()
    table = visit.view.table
    name = f"{slugify(table.name, allow_unicode=True) or 'table'}.tabletop"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    try:
        content = files.pack(exporting.export_table(table.pk))
    except LimitError as error:
        return refused(error)
    return HttpResponse(content, content_type="application/octet-stream", headers=headers)


@form_methods
@login_required
@permission_required(accounts.RUN_TABLES, raise_exception=True)
def import_table(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            document = files.unpack(form.cleaned_data["file"])
            return redirect(importing.import_table(document, cast(User, request.user)))
        except files.BadFileError as error:
            form.add_error("file", str(error))
    return render(request, "transfer/import.html", {"form": form})
