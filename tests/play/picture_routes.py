"""The routes of pictures and faces, as rows for `routes.ROUTES`."""

OWNER = (200, 200, 403, 404, 404, 403)

PICTURE_ROUTES = [
    ("picture", "get", "{picture}", (200, 200, 200, 404, 404, 200)),
    ("edit-face", "get", "{actor}", OWNER),
    ("save-face", "post", "{actor}", OWNER, {"colour": "teal", "emblem": "anchor"}),
]


def a_portrait(cast):
    """Nothing here decodes it."""
    picture = cast.table.pictures.create(kind="portrait", size=2, full=b"f", small=b"s")
    character = cast.table.characters.get(pk=cast.other.key)
    character.portrait = picture.key
    character.save()
    return picture.key
