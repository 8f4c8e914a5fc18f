"""An upload to WebP that holds its pixels and nothing else. Pillow is loaded on first use."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from threading import Lock
from typing import IO, TYPE_CHECKING, Any, Literal, NamedTuple

from django.core.files import File
from django.utils.translation import gettext as _

from campaigns.limits import MB
from campaigns.refusals import LimitError
from moves.engine import RefusalError

from . import limits

if TYPE_CHECKING:
    from PIL.Image import Image

Kind = Literal["portrait", "scenery"]

CONTENT_TYPE = "image/webp"
QUALITY = 82
MANY_PIXELS = 8_000_000
SECONDS_TO_WAIT = 10
_decoding_many = Lock()


class Prepared(NamedTuple):
    kind: Kind
    full: bytes
    small: bytes

    @property
    def size(self) -> int:
        return len(self.full) + len(self.small)


def prepared(
    upload: File[Any] | IO[bytes] | None, kind: Kind, most_pixels: int = limits.MOST_PIXELS
) -> Prepared:
    """Slow, so call it outside the table's lock. Raises `RefusalError`."""
    from PIL import Image, UnidentifiedImageError  # noqa: PLC0415

    if upload is None:
        raise RefusalError(_("Choose a picture first."))
    content = upload.read(limits.MOST_BYTES + 1)
    if len(content) > limits.MOST_BYTES:
        raise LimitError(too_many_bytes())
    try:
        with Image.open(io.BytesIO(content), formats=_formats()) as image:
            if image.width * image.height > most_pixels:
                raise LimitError(_too_many_pixels(most_pixels))
            image.draft(None, (limits.SIDES[kind],) * 2)
            with _memory_for(image):
                kept = _in_srgb(_shrunk(image, kind))
    except Image.DecompressionBombError as error:
        raise LimitError(_too_many_pixels(most_pixels)) from error
    except UnidentifiedImageError as error:
        raise RefusalError(_("That isn't a JPEG, PNG, HEIC, WebP, AVIF or GIF picture.")) from error
    except (OSError, EOFError, RuntimeError, SyntaxError, ValueError) as error:
        raise RefusalError(_("That picture is damaged, or it was cut short.")) from error
    full = _webp(kept)
    kept.thumbnail((limits.SMALL_SIDES[kind],) * 2, Image.Resampling.LANCZOS)
    return Prepared(kind, full, _webp(kept))


def too_many_bytes() -> str:
    return _("That picture is over the limit of %d MB.") % (limits.MOST_BYTES // MB)


def _too_many_pixels(most: int) -> str:
    return _("That picture is over the limit of %d megapixels.") % (most // 10**6)


@cache
def _formats() -> tuple[str, ...]:
    """Pillow knows many more, whose readers needn't meet a stranger's file."""
    from pillow_heif import register_heif_opener  # noqa: PLC0415

    register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "HEIF")


@contextmanager
def _memory_for(image: Image) -> Iterator[None]:
    """A large picture takes hundreds of megabytes to decode, so they go one at a time."""
    if image.width * image.height < MANY_PIXELS:
        yield
        return
    if not _decoding_many.acquire(timeout=SECONDS_TO_WAIT):
        raise RefusalError(_("The server is busy with other pictures. Send it again in a moment."))
    try:
        yield
    finally:
        _decoding_many.release()


def _shrunk(image: Image, kind: Kind) -> Image:
    """Upright, and never enlarged. A portrait is the square in the middle."""
    from PIL import Image, ImageOps  # noqa: PLC0415

    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":
        # Converting would clip all but the darkest greys to white.
        image = image.point(lambda grey: grey / 257).convert("L")
    if image.mode not in ("RGB", "RGBA", "L", "CMYK") or "transparency" in image.info:
        image = image.convert("RGBA")
    side = limits.SIDES[kind]
    if kind == "portrait":
        return ImageOps.fit(image, (min(side, *image.size),) * 2, Image.Resampling.LANCZOS)
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    return image


def _in_srgb(image: Image) -> Image:
    """A copy with no metadata. Like a browser, it ignores a profile that makes no sense."""
    from PIL import Image, ImageCms  # noqa: PLC0415

    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            own = io.BytesIO(profile)
            image = ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return Image.frombytes(mode, image.size, image.convert(mode).tobytes())


def _webp(image: Image) -> bytes:
    content = io.BytesIO()
    image.save(content, "WEBP", quality=QUALITY, method=2)
    return content.getvalue()
