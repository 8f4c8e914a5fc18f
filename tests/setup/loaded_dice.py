"""Dice that show the faces a test wrote to a file, and roll fairly once those run out."""

import secrets
import threading

from django.conf import settings

FILE_NAME = "loaded-dice"

_one_at_a_time = threading.Lock()


def roll_die(sides):
    file = settings.DATA_DIR / FILE_NAME
    with _one_at_a_time:
        faces = file.read_text().split() if file.exists() else []
        if not faces:
            return secrets.randbelow(sides) + 1
        file.write_text(" ".join(faces[1:]))
    face = int(faces[0])
    assert 1 <= face <= sides, f"A d{sides} was loaded with {face}."
    return face
