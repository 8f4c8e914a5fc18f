"""Pictures as cameras and editors save them."""

import io
import struct

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageCms
from pillow_heif import register_heif_opener

RED, GREEN, BLUE = (220, 30, 30), (30, 200, 30), (30, 30, 220)
OWNER = "Quillon's phone"

register_heif_opener()


def halves(size=(120, 60)):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0] // 2, size[1]))
    return image


def saved(image, form="PNG", **options):
    content = io.BytesIO()
    image.save(content, form, **options)
    return content.getvalue()


def from_a_phone(form="JPEG", size=(120, 60)):
    """It was held upright, so red belongs on top. It says whose it is, and where it was."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, OWNER
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = OWNER.encode()
    return saved(halves(size), form, exif=exif.tobytes(), xmp=f"<x>{OWNER}</x>".encode())


def profile_that_swaps_red_and_green():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"swap").replace(b"gXYZ", b"rXYZ").replace(b"swap", b"gXYZ")


def claiming(width, height):
    """A small file that would be decoded to this size."""
    content = saved(halves(), "GIF")
    return content[:6] + struct.pack("<HH", width, height) + content[10:]


def upload(content=None):
    return SimpleUploadedFile("photo.jpg", saved(halves()) if content is None else content)


def opened(content):
    return Image.open(io.BytesIO(content))


def colour_at(content, across, down):
    """The nearest of the three, or None, at a place given in fractions of the picture."""
    image = opened(content).convert("RGB")
    found = image.getpixel((int(image.width * across), int(image.height * down)))
    near = (
        c for c in (RED, GREEN, BLUE) if all(abs(a - b) < 25 for a, b in zip(c, found, strict=True))
    )
    return next(near, None)
