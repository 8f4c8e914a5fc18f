"""The notebook's routes, as rows for `routes.ROUTES`."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

SEATED = (200, 200, 200, 404, 404, 403)
GM_ONLY = (200, 403, 403, 404, 404, 403)

NOTEBOOK_ROUTES = [
    ("desk", "get", "", GM_ONLY),
    ("notebook-section", "get", "npcs", GM_ONLY),
    ("met", "get", "", SEATED),
    ("new-page", "get", "", GM_ONLY),
    ("add-page", "post", "", GM_ONLY, {"kind": "npc", "name": "{table}"}),
    ("page", "get", "handout", SEATED),
    ("page", "get", "threat", (200, 404, 404, 404, 404, 403)),
    ("edit-page", "get", "handout", GM_ONLY),
    ("write-page", "post", "threat", GM_ONLY, {"key": "secret", "words": "{table}"}),
    ("page-picture", "post", "threat", GM_ONLY, {"remove": "on"}),
    ("link-page", "post", "threat", GM_ONLY, {"to": "handout"}),
    ("move-page", "post", "threat", GM_ONLY, {"by": "1"}),
    ("offer-table", "post", "table", GM_ONLY, {"on": "on"}),
    ("forget-page", "post", "threat", GM_ONLY),
    ("delete-page", "post", "threat", GM_ONLY),
    ("show-page", "post", "threat", GM_ONLY),
    ("hide-page", "post", "handout", GM_ONLY),
    ("tick-page", "post", "threat", GM_ONLY, {"by": "1"}),
    ("next-scene", "get", "", GM_ONLY),
    ("begin-scene", "post", "", GM_ONLY, {"name": "{table}"}),
    ("npc", "get", "{npc}", GM_ONLY),
    ("hide-npc", "post", "{npc}", GM_ONLY),
    ("copy-npc", "post", "{npc}", GM_ONLY, {"count": "3"}),
    ("npc-page", "post", "{npc}", GM_ONLY),
    ("clock-page", "post", "{clock}", GM_ONLY),
    ("spotlight", "get", "", GM_ONLY),
]


def a_notebook(table):
    """Each page's key is its kind, and all its words are the table's name. Returns an NPC's key."""
    words = dict.fromkeys(("name", "group", "text", "secret", "lines"), table.name)
    for kind in ("threat", "table", "handout"):
        shown = kind == "handout"
        table.pages.create(key=kind, kind=kind, shown=shown, met=shown, **words)
    return table.characters.create(name=table.name, npc=True).key


def a_picture():
    content = BytesIO()
    Image.new("RGB", (8, 8), "teal").save(content, "PNG")
    return SimpleUploadedFile("teal.png", content.getvalue())


def prepare(cast, kind, name, **fields):
    """Returns the new page's key."""
    cast.gm.post("add-page", kind=kind, name=name, **fields)
    return cast.table.pages.last().key
