"""Invented Foundry documents, and packages of them."""

from random import Random

from moves.engine import Referee, Sheet, World, making, serials
from moves.engine.queries.beginning import StatRule
from moves.importing.foundry.contents import read_package
from moves.importing.foundry.package import Document, Pack, Package
from moves.importing.foundry.sheet_config import SheetConfig
from moves.importing.transcripts import ReadStat, ReadTrack, Transcript
from tests.engine.table import hand_of, note

SHEET = SheetConfig(
    Transcript(
        stats=[
            ReadStat(key="salt", label="Salt"),
            ReadStat(key="voi", label="Voice"),
            ReadStat(key="luck", label="Luck"),
        ],
        tracks=[ReadTrack(key="hp", label="HP"), ReadTrack(key="fame", label="Renown")],
    )
)
RESULTS = {"success": {"value": "You land."}, "partial": {"value": "You drift."}}


def document(kind, name, top=None, **system):
    return {"_id": name.replace(" ", ""), "name": name, "type": kind, "system": system} | (
        top or {}
    )


def move(name, kind="playbook", top=None, **system):
    usual = {"moveType": kind, "description": f"<p>You know how to {name.lower()}.</p>"}
    return document("move", name, top, **usual | system)


def choices(*names, **more):
    listed = [{"uuid": f"Compendium.pilots.moves.Item.{name.replace(' ', '')}"} for name in names]
    return {"title": "Moves", "grantOn": 0, "choices": listed} | more


def pack(label, *documents, kind="Item", **more):
    name = label.lower().replace(" ", "-")
    return Pack(
        name, label, kind, tuple(Document(each, f"{name}.db") for each in documents), **more
    )


def package(*packs, config=SHEET, **more):
    return Package("pilots", "Pilots", config=config, packs=packs, **more)


def read(*packs, **more):
    return read_package(package(*packs, **more))


def owners(found):
    return {each.name: (each.playbook, each.taken) for each in found.moves}


def made_character(game, playbook, seed=0):
    """The sheet of one who answers every question by chance."""
    chance = Random(seed)
    referee = Referee(World({"1": Sheet(id="1", name="Ann")}), lambda sides: 1, serials("made"))
    at_the_table = (game, referee.world, "1", hand_of("1"))
    draft = making.Draft(playbook=playbook, stats=StatRule.of(game, playbook).at_random(chance))
    draft = making.surprise(*at_the_table, draft, chance)
    assert making.progress(*at_the_table, draft).question is None
    note(referee, game, "1", making.make, "1", draft)
    return referee.world.sheets["1"]
