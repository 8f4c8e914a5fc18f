"""Read an admin page's form as a browser does, change it, and post it."""

from html.parser import HTMLParser

from django.urls import reverse

from moves.models import Game


def url(row, action="change"):
    return reverse(f"admin:moves_{row._meta.model_name}_{action}", args=[row.pk])


def published(game):
    return Game.objects.get(pk=game.pk).current.read()


def _with_a_form(response):
    """A game's own addresses show other pages, but they take the whole game's form."""
    page, client = response.resolver_match, response.client
    if response.wsgi_request.method == "GET" and page.url_name == "moves_game_change":
        return client.get(reverse("admin:moves_game_part", args=[page.kwargs["object_id"], "all"]))
    if response.wsgi_request.method == "GET" and page.url_name == "moves_game_add":
        return client.get(reverse("admin:moves_game_add"), {"all": ""})
    return response


class Form(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.url = response.wsgi_request.get_full_path()
        self.client, self.response = response.client, (response := _with_a_form(response))
        self.values = {}
        self._open = self._textarea = None
        self._in_template = False
        self.feed(response.content.decode())

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self._in_template |= tag == "template"
        if self._in_template or "disabled" in attrs or attrs.get("type") == "submit":
            return
        name = attrs.get("name")
        if name is None and tag != "option":
            return
        if tag == "input" and attrs.get("type") == "checkbox":
            if "checked" in attrs and "value" in attrs:
                self.values.setdefault(name, []).append(attrs["value"])
            elif "checked" in attrs:
                self.values[name] = "on"
        elif tag == "input":
            self.values[name] = attrs.get("value", "")
        elif tag == "select":
            self._open = name
        elif tag == "textarea":
            self._textarea = name
        elif tag == "option" and self._open:
            self.values.setdefault(self._open, attrs["value"])
            if "selected" in attrs:
                self.values[self._open] = attrs["value"]

    def handle_data(self, data):
        if self._textarea:
            self.values[self._textarea] = data.removeprefix("\n").replace("\n", "\r\n")

    def handle_endtag(self, tag):
        self._in_template &= tag != "template"
        self._textarea = None
        if tag == "select":
            self._open = None

    def row(self, rows, **cells):
        """The prefix of the first row with these cells."""
        prefixes = (f"{rows}-{n}" for n in range(int(self.values[f"{rows}-TOTAL_FORMS"])))
        return next(
            prefix
            for prefix in prefixes
            if all(self.values.get(f"{prefix}-{name}") == cell for name, cell in cells.items())
        )

    def set(self, prefix, **cells):
        self.values |= {f"{prefix}-{name}": cell for name, cell in cells.items()}

    def add(self, rows, **cells):
        count = int(self.values[f"{rows}-TOTAL_FORMS"])
        self.values[f"{rows}-TOTAL_FORMS"] = count + 1
        self.set(f"{rows}-{count}", **{"position": 100 + count} | cells)
        return f"{rows}-{count}"

    def post(self, **cells):
        # The page's script leaves out the cells that a step doesn't use.
        used = {k: v for k, v in self.values.items() if v != "" or not k.startswith("steps-")}
        return self.client.post(self.url, used | cells)


def row_errors(response):
    return {
        row.prefix: {name: list(messages) for name, messages in row.errors.items()}
        for inline in response.context["inline_admin_formsets"]
        for row in inline.formset
        if row.errors
    }
