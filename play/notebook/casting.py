"""The sheets that an NPC's page comes into play as."""

from collections.abc import Iterator
from contextlib import suppress

from campaigns.refusals import LimitError
from characters.models import Character
from moves.engine import Actor, Sheet, carrying, find, rules

from ..writer import Writer
from . import npcs, pages
from .models import Page, key_with


def present(writer: Writer, page: Page) -> list[Actor]:
    return [each.key for each in page.cast.all() if each.key in writer.characters]


def page_of(writer: Writer, key: Actor) -> Page | None:
    return writer.table.pages.filter(cast=writer.character(key)).first()


def _taken(writer: Writer) -> Iterator[str]:
    return (sheet.name for sheet in writer.world.sheets.values())


def call(writer: Writer, page: Page) -> list[Character]:
    """Those who have been in before come back as they left, but a crowd replaces its fallen."""
    earlier = list(page.cast.order_by("-pk" if page.count == 1 else "pk"))
    standing = [each for each in earlier if not npcs.has_fallen(writer.game, each.read())]
    called = (standing or earlier if page.count == 1 else standing)[: page.count]
    for character in called:
        # The page may have been renamed while the players didn't know of it.
        sheet = character.read()
        name = sheet.name if page.met else npcs.numbered(page.name, _taken(writer))
        writer.call_back(character)
        writer.set_sheet(sheet.but(name=name))
    while len(called) < page.count:
        name = npcs.numbered(page.name, (*_taken(writer), *(each.name for each in earlier)))
        sheet = npcs.with_numbers(writer.game, Sheet(id="", name=name, npc=True), page.npc)
        called.append(writer.add_character(sheet, emblem=page.face.emblem))
    page.cast.add(*called)
    return called


def copies(writer: Writer, key: Actor, count: int, page: Page | None) -> list[Character]:
    """Unhurt, and numbered after every namesake."""
    original, sheet = writer.character(key), writer.world.sheets[key]
    face = original.face._asdict()
    earlier, made = [each.name for each in page.cast.all()] if page else [], []
    for _each in range(count):
        name = npcs.numbered(npcs.stem(sheet.name), (*_taken(writer), *earlier))
        made.append(writer.add_character(npcs.unhurt(writer.game, sheet).but(name=name), **face))
    if page:
        page.cast.add(*made)
    return made


def follow_page(writer: Writer, page: Page, was: rules.Npc) -> None:
    """Carry an edit of the page's name or numbers to its sheets."""
    npc = page.npc
    renumbered = (was.hp, was.armour, was.damage) != (npc.hp, npc.armour, npc.damage)
    for character in page.cast.all() if renumbered or was.name != npc.name else ():
        sheet = character.read()
        if renumbered:
            sheet = npcs.with_numbers(writer.game, sheet, npc)
        if page.met and was.name in (sheet.name, npcs.stem(sheet.name)):
            sheet = sheet.but(name=npcs.renamed(sheet.name, was.name, npc.name))
        if character.key in writer.characters:
            writer.set_sheet(sheet)
        else:
            character.fill_in(sheet)
            character.save()


def _page_like(writer: Writer, sheet: Sheet) -> Page:
    game, page = writer.game, Page(kind=Page.Kind.NPC, name=npcs.stem(sheet.name), met=True)
    if ready := find(game.npcs, sheet.ready_npc):
        pages.fill_in_from(page, game, ready)
    armour, track = carrying.written(game, sheet, "armour"), npcs.health(game, sheet)
    page.hp = (track and min(sheet.most(track) or 0, rules.MOST_HP)) or None
    page.armour = min(int(armour), rules.MOST_ARMOUR) if armour.isdecimal() else 0
    page.damage = carrying.written(game, sheet, "damage")[: Page.DAMAGE_LENGTH]
    return page


def give_page(writer: Writer, key: Actor) -> Page:
    """For an NPC who came from the game, or from before the notebook. Copies share one."""
    if page := page_of(writer, key):
        return page
    character, sheet = writer.character(key), writer.world.sheets[key]
    namesakes = writer.table.pages.filter(kind=Page.Kind.NPC, name=npcs.stem(sheet.name), met=True)
    if (page := namesakes.first()) is None:
        page = _page_like(writer, sheet)
        page.secret = "\n\n".join(filter(None, (character.secret_notes, page.secret)))
        page.key, page.picture = key_with(character.face.emblem), character.portrait
        pages.add(writer.table, page)
        character.secret_notes = ""
    page.cast.add(character)
    writer.redraw |= bool(page.picture) and not character.portrait
    return page


def adopt(writer: Writer, key: Actor) -> None:
    """A full notebook mustn't keep anyone in the scene: People can still bring them back."""
    with suppress(LimitError):
        give_page(writer, key)
