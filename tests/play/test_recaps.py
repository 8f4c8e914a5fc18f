"""A night's story: its scenes, what it came to, its retelling, and the next night's opening."""

import pytest

from moves.engine import state

from .markup import as_html, parse
from .notebook_routes import a_picture, prepare
from .test_whole_sheets import part

SUCCESS = "Success (13). Nobody saw a thing."


def sneak(person, dice, *faces, **form):
    dice.load(*faces)
    return int(person.start("sneak-past", **form).update["data-update"])


def count(person, key, by, group="tracks"):
    person.post("count", person.key, group=group, key=key, by=by)


def scenes(cast, night=1):
    told = cast.other.get("recap", night).response.context["scenes"]
    return [(scene.title, [passage.text for passage in scene.passages]) for scene in told]


def log(cast, **play):
    """A finished play, as it is stored."""
    cast.actor.post("show-move", "sneak-past")
    row = cast.table.plays.first()
    row.fill_in(state.Play(**play))
    row.save()


def test_scenes_begin_at_their_titles_or_where_the_last_one_ended(cast, dice):
    sneak(cast.actor, dice, 6, 6, words="Under the gate")
    cast.gm.post("end-scene")
    sneak(cast.other, dice, 6, 6)
    cast.gm.post("end-scene")
    log(cast, title="The ford", scene="The ford")
    log(cast, lines=[state.Line(text="The river rises", tone="narration")])
    cast.gm.post("end-night")
    assert scenes(cast) == [
        ("", [f"**Wizard** tried *Sneak Past*: “Under the gate”. {SUCCESS}"]),
        ("", [f"**Fighter** tried *Sneak Past*. {SUCCESS}"]),
        ("The ford", ["The river rises."]),
    ]
    headings = parse(as_html(cast.other.get("recap-file", 1).html)).all("h3")
    assert [each.text for each in headings] == ["Scene 1", "Scene 2", "The ford"]


def test_only_what_was_said_aloud_in_character_and_still_stands_is_told(cast, dice):
    said = state.Speech(words="Stand back!", name="Wizard", speaker=cast.actor.key)
    log(cast, speech=said.but(in_character=True))
    log(cast, speech=said.but(words="HUSH pizza"))
    log(cast, speech=said.but(words="HUSH aside", in_character=True), secret_with=cast.other.key)
    log(cast, lines=[state.Line(text="HUSH omen", tone="narration", private_to=cast.other.key)])
    sneak(cast.other, dice, 6, 6, words="HUSH theft", secret="on")
    cast.gm.post("undo", sneak(cast.actor, dice, 6, 6, words="HUSH slip"))
    assert scenes(cast) == [("", ["**Wizard**: “Stand back!”"])]
    for route in ("recap", "recap-file", "previously", "recap-editor"):
        page = cast.gm.get(route, 1).html
        assert ("Stand back!" in page, "HUSH" in page) == (True, False)


def test_growth_and_changes_are_summed_over_the_night(cast):
    wizard, fighter = cast.actor, cast.other
    for key, by in (("hp", -3), ("level", 1), ("hp", 1), ("xp", 2), ("level", 1), ("xp", -2)):
        count(wizard, key, by)
    count(fighter, "dex", 1, "stats")
    count(fighter, wizard.key, 1, "bonds")
    cast.gm.post("give-move", fighter.key, key="riposte")
    for key, mark in (("angry", "marked"), ("insecure", "marked"), ("angry", "clear")):
        wizard.post("condition", wizard.key, key=key, mark=mark)
    page = fighter.get("recap", 1)
    assert part(page, "grew").text == "Who grew Wizard Level +2 Fighter DEX +1 learned Riposte"
    changed = "What changed Wizard HP −2 marked Insecure Fighter Bond toward Wizard +1"
    assert part(page, "changed").text == changed
    assert scenes(cast) == []
    assert "- **Fighter**: DEX +1, learned Riposte" in fighter.get("recap-file", 1).html


def test_the_gm_retells_the_night_and_can_go_back(cast, dice):
    sneak(cast.actor, dice, 6, 6)
    [box] = cast.gm.get("recap-editor", 1).root.all("textarea")
    assert box.text == f"**Wizard** tried *Sneak Past*. {SUCCESS}"
    cast.gm.post("retell", 1, was=box.text, words="# The <b>gate</b>\n\nWizard slipped *by*.")
    assert scenes(cast) == [("The <b>gate</b>", ["Wizard slipped *by*."])]
    file = parse(as_html(cast.other.get("recap-file", 1).html))
    for page in (file, cast.other.get("recap", 1).root, cast.tv.get("previously", 1).root):
        assert "The <b>gate</b> Wizard slipped by" in page.text
        assert [each.text for each in page.all("em")] == ["by"]
    cast.gm.post("restore-recap", 1)
    assert scenes(cast) == [("", [box.text])]


def test_two_gms_retellings_merge_and_a_blank_one_is_no_retelling(cast):
    cast.gm.post("retell", 1, was="One\nTwo", words="First\nTwo")
    cast.gm.post("retell", 1, was="One\nTwo", words="One\nTwo\nThree")
    assert scenes(cast) == [("", ["First", "Two", "Three"])]
    cast.gm.post("retell", 1, was="First\nTwo\nThree", words=" ")
    assert not cast.table.recaps.exists()


@pytest.mark.parametrize(
    ("night", "words", "status"),
    [(0, "a", 404), (2, "a", 404), (1, "a" * 40_001, 409)],
    ids=["zero", "future", "long"],
)
def test_a_retelling_needs_its_night_and_has_a_limit(cast, night, words, status):
    cast.gm.post("retell", night, words=words, expect=status)
    assert not cast.table.recaps.exists()


def test_every_feed_opens_the_next_night_with_the_last_ones_highlights(cast, dice):
    sneak(cast.actor, dice, 6, 6, words="Under the gate")
    for _roll in range(9):
        sneak(cast.other, dice, 6, 6)
    live = cast.gm.post("end-night").parts
    opening = f"previously-{cast.number}"
    assert opening in live
    for person in (cast.gm, cast.other, cast.tv):
        feed = [each for each in person.screen().values() if each.attrs["data-slot"] == "feed"]
        first = min(feed, key=lambda each: int(each.attrs["data-order"]))
        assert first.attrs["id"] == opening
        told = person.get(first.all(having="data-panel")[0].attrs["data-panel"]).text
        assert (told.count("Under the gate"), told.count("Fighter tried")) == (1, 5)


def test_undoing_the_end_of_a_night_joins_its_story_to_the_next(cast):
    enders = []
    for night, words in enumerate(("Dusk", "Dark", "Dawn"), 1):
        cast.gm.post("retell", night, words=words)
        cast.gm.post("end-night")
        enders.append(cast.number)
    reply = cast.gm.post("undo", enders[0])
    assert list(cast.table.recaps.values_list("night", "text")) == [
        (1, "Dusk\n\nDark"),
        (2, "Dawn"),
    ]
    assert "data-whole" in reply.update
    assert {key for key in reply.parts if "previously" in key} == {
        f"previously-{n}" for n in enders[1:]
    }


def test_whom_and_what_the_party_met_is_told_and_nothing_that_stayed_hidden(cast):
    names = {"place": "The ford", "npc": "Ogre", "threat": "The flood", "handout": "A map"}
    for kind, name in names.items():
        prepare(cast, kind, f"HUSH {kind}")
        cast.gm.post("show-page", prepare(cast, kind, name))
    cast.gm.post("hide-page", cast.table.pages.get(name="Ogre").key)
    cast.gm.post("tick-page", cast.table.pages.get(name="HUSH threat").key, by=1)
    met = ["Ogre enters the scene.", "A clock appears: “The flood”.", "A handout: A map."]
    assert scenes(cast) == [("The ford", met)]
    page = cast.gm.get("recap", 1)
    assert ("The flood" in part(page, "changed").text, "HUSH" in page.html) == (True, False)


def test_a_retelling_has_bold_and_italics_and_no_other_markup_or_heading(cast):
    words = r"**Wizard** read [a](/b) ![c](/d) <i>e</i> `f` \*g\*"
    cast.gm.post("retell", 1, words=f"{words}\n# The ford\nRain")
    file = parse(as_html(cast.other.get("recap-file", 1).html))
    for page in (file, cast.other.get("recap", 1).root, cast.tv.get("previously", 1).root):
        [told] = (each for each in page.all("p") if "read" in each.text)
        assert told.text == "Wizard read [a](/b) ![c](/d) <i>e</i> `f` *g*"
        assert (told.all("strong")[0].text, "Scene 1" in page.text) == ("Wizard", False)


def test_saving_the_story_as_it_came_keeps_its_words_faces_and_scenes(cast, dice):
    for person in (cast.actor, cast.other):
        sneak(person, dice, 6, 6, words="*not* _marks_")
        cast.gm.post("end-scene")
    [box] = cast.gm.get("recap-editor", 1).root.all("textarea")
    before = cast.gm.get("recap", 1).response.context["scenes"]
    cast.gm.post("retell", 1, words=cast.gm.get("recap-editor", 1).response.context["text"])
    page = cast.gm.get("recap", 1)
    assert "Success (13)" in box.text
    assert page.text.count("“*not* _marks_”") == 2
    after = page.response.context["scenes"]
    was, now = (
        [(s.heading, p.who, p.text) for s in told for p in s.passages] for told in (before, after)
    )
    assert was == now


def test_arrivals_share_a_paragraph_and_give_way_to_rolls_in_the_highlights(cast, dice):
    for _roll in range(6):
        sneak(cast.actor, dice, 6, 6)
    for name in ("Ogre", "Imp"):
        prepare(cast, "npc", name, show="on")
    paragraphs = [each.text for each in cast.other.get("recap", 1).root.all("p")]
    assert "Ogre enters the scene. Imp enters the scene." in paragraphs
    told = cast.tv.get("previously", 1).text
    assert (told.count("Wizard tried"), "Ogre" in told) == (6, False)


def test_the_recap_has_the_places_picture_and_the_faces_of_npcs_who_left(cast):
    prepare(cast, "place", "Quay", picture=a_picture(), show="on")
    cast.gm.post("hide-page", prepare(cast, "npc", "Ogre", picture=a_picture(), show="on"))
    quay, ogre = cast.table.pages.all()
    [scene] = cast.other.get("recap", 1).response.context["scenes"]
    assert scene.passages[0].who.face == ogre.face
    cast.gm.post("end-night")
    for night in (1, 2):
        assert quay.picture in cast.other.get("recap", night).html
    cast.gm.post("begin-scene", name="Away")
    cast.gm.post("forget-page", ogre.key)
    assert quay.picture not in cast.other.get("recap", 2).html
    assert ogre.picture not in cast.other.get("recap", 1).html
