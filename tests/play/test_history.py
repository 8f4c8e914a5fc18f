"""The whole log, and each night's recap."""

import pytest

from play.views import history

from .markup import as_html, parse


def numbers(reply):
    return [int(card.attrs["data-play"]) for card in reply.root.all(having="data-play")]


def sneak(person, dice, *faces, **form):
    dice.load(*faces)
    return int(person.start("sneak-past", **form).update["data-update"])


def recap(cast, night=1):
    return parse(as_html(cast.other.get("recap-file", night).html))


def test_the_log_filters_by_character_and_move(cast, dice):
    own, theirs = sneak(cast.actor, dice, 6, 6), sneak(cast.other, dice, 6, 6)
    cast.actor.start("cast-a-spell", target=cast.other.key)
    spell = cast.number
    cast.other.post("count", cast.other.key, group="tracks", key="hp", by=-1)

    def found(**query):
        return numbers(cast.other.get("log", **query))

    assert found(character=cast.actor.key) == [spell, own]
    assert found(character=cast.other.key) == [cast.number, spell, theirs]
    assert found(move="sneak-past") == [theirs, own]
    assert found(move="sneak-past", character=cast.other.key) == [theirs]
    assert found(character=cast.outsider.key) == []


def test_paging_keeps_the_filter_and_groups_by_night(cast, dice, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    made = [sneak(cast.actor, dice, 6, 6) for _play in range(3)]
    cast.gm.post("end-night")
    made.append(sneak(cast.actor, dice, 6, 6))
    first = cast.other.get("log", move="sneak-past")
    assert [each.text[:7] for each in first.root.all("h2") if "Night" in each.text] == [
        "Night 2",
        "Night 1",
    ]
    (older,) = [link.attrs["href"] for link in first.root.all("a") if link.text == "Older"]
    second = cast.other.get(cast.other.url("log") + older)
    assert numbers(first) + numbers(second) == made[::-1]
    assert "Older" not in second.text


def test_the_recap_counts_public_standing_rolls_of_its_own_night(cast, dice):
    for faces in ((6, 6), (1, 2), (3, 3)):
        sneak(cast.actor, dice, *faces)
    sneak(cast.other, dice, 4, 6)
    sneak(cast.other, dice, 1, 1, secret="on")
    cast.gm.post("undo", sneak(cast.other, dice, 1, 1))
    cast.gm.post("end-night")
    sneak(cast.other, dice, 1, 1)
    rows = [[cell.text for cell in row.all("td")] for row in recap(cast).all("tr")[1:]]
    # Of 36 throws of 2d6 + 1, 10 succeed, 16 are mixed and 10 miss.
    assert rows == [
        ["Wizard", "3", "75%", "Success 1 (0.8), Mixed 1 (1.3), Miss 1 (0.8)", "3.5 (3.5)"],
        ["Fighter", "1", "25%", "Success 1 (0.3), Mixed 0 (0.4), Miss 0 (0.3)", "5.0 (3.5)"],
        ["Cleric", "0", "0%", "", ""],
        ["Thief", "0", "0%", "", ""],
    ]


def test_amendments_change_the_story_and_not_the_luck(cast, dice):
    number = sneak(cast.actor, dice, 2, 3)
    luck = recap(cast).all("tr")[1].text
    dice.load(6)
    for amendment in ({"quality": "success"}, {"change": 1}, {"change": "adv"}):
        cast.gm.post("amend", number, act=0, **amendment)
    page = recap(cast)
    assert page.all("tr")[1].text == luck
    assert ("Amended: GM +1." in page.text, "Amended: Success" in page.text) == (True, False)


def test_the_recap_tells_of_public_clocks_that_fill_and_ends_each_sentence_once(cast):
    for name, secret in (("Dawn", False), ("Plot", True)):
        clock = cast.table.clocks.create(name=name, size=2, secret=secret)
        for _tick in range(3):
            cast.gm.post("change-clock", clock.pk, change=1)
    cast.actor.start("cast-a-spell", words="Who is there?")
    cast.other.start("defy-danger", words="I duck")
    told = recap(cast).text
    assert (told.count("The clock “Dawn” is full."), "Plot" in told) == (1, False)
    assert told.count("“Who is there?” Fighter") == told.count("“I duck”.") == 1


@pytest.mark.parametrize(
    "text",
    [
        "*a* _b_ `c` ~~d~~ | e \\",
        "[a](/b) ![c](/d) <img src=e> &lt;",
        "# a\n\n- b\n\n    c",
        "> a",
        "1. a",
        "---",
        "!",
    ],
)
def test_the_markdown_keeps_peoples_text_as_text(cast, dice, text):
    def tags_once_told(words):
        cast.gm.post("rename-table", name=words)
        cast.actor.post("rename", cast.actor.key, name=words)
        cast.actor.post("count", cast.actor.key, group="tracks", key="xp", by=1)
        sneak(cast.actor, dice, 3, 3, words=words)
        cast.gm.answer(picks="hurry", words=words)
        cast.gm.post("end-night")
        return [node.tag for node in recap(cast, cast.table.plays.first().night).all()]

    assert tags_once_told("plain") == tags_once_told(text)
    page, flat = recap(cast, 2), " ".join(text.split())
    assert page.all("h1")[0].text == f"{flat}, night 2"
    assert page.all("td")[0].text == page.all("strong")[0].text == flat
    assert page.text.count(f"“{flat}”") == 2
