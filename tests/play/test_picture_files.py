"""What becomes of the files that people choose."""

import io
import random

import pytest
from PIL import Image

from moves.engine import RefusalError
from play.pictures import encoding, limits, prepared

from . import photos
from .photos import BLUE, GREEN, RED, colour_at, halves, opened, saved

FORMS = ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"]


def kept(content, kind="scenery"):
    return prepared(io.BytesIO(content), kind)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("kind", "size"), [("scenery", (60, 120)), ("portrait", (60, 60))])
def test_a_photo_comes_out_upright_and_says_nothing_of_its_owner(form, kind, size):
    photo = photos.from_a_phone(form)
    assert photos.OWNER.encode() in photo
    picture = kept(photo, kind)
    for copy in (picture.full, picture.small):
        assert (opened(copy).format, opened(copy).size) == ("WEBP", size)
        assert (colour_at(copy, 0.5, 0.2), colour_at(copy, 0.5, 0.8)) == (RED, BLUE)
        assert photos.OWNER.encode() not in copy
        assert not opened(copy).info.keys() & {"exif", "xmp", "icc_profile"}


@pytest.mark.parametrize("form", FORMS)
def test_a_colour_profile_is_applied_and_then_dropped(form):
    profile = photos.profile_that_swaps_red_and_green()
    copy = kept(saved(Image.new("RGB", (64, 64), (200, 30, 30)), form, icc_profile=profile)).full
    assert colour_at(copy, 0.5, 0.5) == GREEN
    assert "icc_profile" not in opened(copy).info


@pytest.mark.parametrize(
    "content",
    [
        saved(halves().convert("CMYK"), "JPEG"),
        saved(halves(), "JPEG", progressive=True, icc_profile=b"nonsense"),
        saved(halves(), "JPEG", exif=b"Exif\0\0nonsense"),
        saved(halves(), "MPO", save_all=True, append_images=[halves().rotate(180)]),
        saved(halves().quantize(), "GIF", save_all=True, append_images=[halves().rotate(180)]),
        saved(halves().quantize()) + b"<script>",
    ],
    ids=["print", "bad profile", "bad exif", "two shots", "animated", "with a tail"],
)
def test_an_odd_but_readable_file_gives_the_same_picture(content):
    copy = kept(content).full
    assert (colour_at(copy, 0.2, 0.5), colour_at(copy, 0.8, 0.5)) == (RED, BLUE)
    assert b"script" not in copy


def test_deep_greys_and_clear_parts_survive():
    grey = opened(kept(saved(Image.new("I;16", (8, 8), 128 * 257))).full).getpixel((4, 4))
    assert grey == pytest.approx((128,) * 3, abs=3)
    for clear in (saved(Image.new("LA", (8, 8))), saved(Image.new("P", (8, 8)), transparency=0)):
        assert opened(kept(clear).full).getpixel((4, 4))[3] == 0


@pytest.mark.parametrize(
    ("size", "kind", "full", "small"),
    [
        ((3000, 1500), "scenery", (2048, 1024), (720, 360)),
        ((3000, 1500), "portrait", (512, 512), (160, 160)),
        ((9000, 1), "scenery", (2048, 1), (720, 1)),
        ((9000, 1), "portrait", (1, 1), (1, 1)),
    ],
)
def test_it_is_shrunk(size, kind, full, small):
    picture = kept(saved(halves(size), "JPEG"), kind)
    assert (opened(picture.full).size, opened(picture.small).size) == (full, small)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "isn't a JPEG, PNG, HEIC"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "isn't a JPEG"),
        (saved(halves(), "TIFF"), "isn't a JPEG"),
        (saved(halves(), "EPS"), "isn't a JPEG"),
        (saved(halves(), "JPEG")[:-80], "cut short"),
        (photos.claiming(8000, 7000), "55 megapixels"),
        (photos.claiming(10000, 10000), "55 megapixels"),
        (photos.claiming(60000, 60000), "55 megapixels"),
        (saved(halves()).ljust(limits.MOST_BYTES + 1), "20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_anything_else_is_refused_with_the_cause(content, cause):
    with pytest.raises(RefusalError, match=cause):
        kept(content)


@pytest.mark.parametrize("form", [*FORMS, "GIF"])
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_file_is_read_or_refused(form):
    chance, photo, outcomes = random.Random(1), photos.from_a_phone(form), set()
    for _try in range(60):
        content = bytearray(photo[: chance.choice([None, None, chance.randrange(len(photo))])])
        for place in chance.sample(range(len(content)), min(2, len(content))):
            content[place] = chance.randrange(256)
        try:
            outcomes.add(opened(kept(content, "portrait").full).format)
        except RefusalError:
            outcomes.add("refused")
    assert outcomes == {"WEBP", "refused"}


def test_large_pictures_are_decoded_one_at_a_time_and_small_ones_never_wait(monkeypatch):
    monkeypatch.setattr(encoding, "SECONDS_TO_WAIT", 0)
    with encoding._decoding_many:
        assert kept(saved(halves())).size
        with pytest.raises(RefusalError, match="busy"):
            kept(photos.claiming(4000, 3000))
