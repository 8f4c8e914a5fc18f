"""A file's world: its truths, as guides and tables, and its NPCs."""

from textwrap import shorten

from django.utils.translation import gettext as _

from moves.engine import queries, rules

from .bench import Bench
from .markup import markdown, plain
from .models.oracles import Npc, NpcVariant, Truth, TruthOption
from .oracles import add_table, written_rows

LONGEST_GIST = 200


def add_setting(bench: Bench) -> None:
    for package in bench.packages:
        for truth in package.truths.values():
            _add_truth(bench, truth)
        for collection in package.npcs.values():
            for npc in collection.contents.values():
                for each in (npc, *npc.variants.values()):
                    bench.add("npcs", _npc(bench, npc, each, plain(collection.name)))


def _paragraphs(*each: str) -> str:
    return "\n\n".join(filter(None, map(markdown, each)))


def _headed(heading: str, text: str) -> str:
    return f"**{heading}:** {text}" if text else ""


def _add_truth(bench: Bench, truth: Truth) -> None:
    title = _("Truths: %s") % plain(truth.name)
    text = _paragraphs(
        truth.summary,
        *(_option_text(place, option) for place, option in enumerate(truth.options, 1)),
        _headed(_("Your character"), truth.your_character),
    )
    key = bench.key("guides", truth.id, title)
    bench.add("guides", rules.Guide(key=key, title=title, text=text))
    table = rules.RollTable(
        key=bench.key("tables", truth.id, title), title=title, group=_("Truths"), dice=truth.dice
    )
    rows = [
        (option.min, option.max, _gist(bench, truth, table, place))
        for place, option in enumerate(truth.options)
        if option.min is not None and option.max is not None
    ]
    if rows:
        add_table(bench, table.but(rows=rules.RollTable.written(rows)))


def _option_text(place: int, option: TruthOption) -> str:
    details = (row.text for row in option.table.rows if row.text) if option.table else ()
    summary = plain(option.summary) or _("Option %d") % place
    return _paragraphs(
        f"**{summary}**",
        option.description,
        "\n".join(f"- {each}" for each in details),
        _headed(_("Quest starter"), option.quest_starter),
    )


def _gist(bench: Bench, truth: Truth, table: rules.RollTable, place: int) -> str:
    """An option as a row. If it has a table of its own, that is added, and rolled on next."""
    option = truth.options[place]
    gist = shorten(plain(option.summary or option.description), LONGEST_GIST, placeholder="…")
    if option.table is None:
        return gist
    title = f"{table.title} ({place + 1})"
    key = bench.key("tables", f"{truth.id}/{place}", title)
    rows = written_rows(bench, option.table.rows, key)
    own = table.but(key=key, title=title, text=gist, dice=option.table.dice, rows=rows)
    return f"{gist} → {queries.further_roll(key)}" if add_table(bench, own) else gist


def _npc(bench: Bench, kind: Npc, npc: NpcVariant, group: str) -> rules.Npc:
    """A variant is like its kind in all that it doesn't say."""
    ranks = [rank.label for rank in bench.every("ranks")]
    rank = ranks[npc.rank - 1] if npc.rank <= len(ranks) else _("Rank %d") % npc.rank
    is_own = npc is kind
    return rules.Npc(
        key=bench.key("npcs", npc.id, npc.name),
        name=plain(npc.name),
        group=group,
        tags=tuple(filter(None, (rank, plain(npc.nature)))),
        drive="; ".join(map(plain, kind.drives)),
        moves=tuple(filter(None, map(plain, kind.tactics))),
        text=_paragraphs(
            npc.summary,
            _headed(_("Features"), "; ".join(kind.features)),
            npc.description,
            _headed(_("Quest starter"), kind.quest_starter if is_own else ""),
            _headed(_("Your truth"), kind.your_truth if is_own else ""),
        ),
    )
