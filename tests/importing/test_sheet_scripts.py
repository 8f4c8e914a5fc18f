import json

import pytest

from moves.importing.foundry.sheet_config import read_sheet_config
from moves.importing.sources import read_sources

from .downloads import lines, manifest, move, package, scripted
from .test_sources import zipped

LABELS = {"F": {"grit": "Grit", "Stats.wit": "Wit", "any": "{name}"}}
STATS = "{grit: {label: 'Grit'}, wit: {label: 'Wit'}}"
EMPTY = "game.pbta.sheetConfig = {actorTypes: {character: {stats: {}}}};"
PLACE = "game.pbta.sheetConfig.actorTypes.character.stats"
USE = "game.pbta.sheetConfig = {actorTypes: {character: {stats}}};"


def sheet(script, **others):
    found, warnings = package(scripted(script, LABELS, **others))
    return found.config.transcript, warnings


def with_character(character, **settings):
    config = settings | {"actorTypes": {"character": character}}
    return f"game.pbta.sheetConfig = {json.dumps(config)}"


WAYS = [
    f"function later(old) {{ {PLACE}.wit = {{}}; {PLACE} = old }} const stats = {{grit: {{}}}};"
    + USE,
    f"const stats = {STATS}; {USE}",
    "const stats = {grit: {label: 'F.grit'}, ['w' + 'it']: {label: `${'W'}\\u0069t`}};" + USE,
    "const a = {grit: 'Grit'}, stats = {...a, wit: game.i18n.format('F.any', "
    "{name: 'Wit'})};" + USE,
    "function t(key, at = 'F') { const full = `${at}.${key}`; return game.i18n.localize(full) }"
    "const stats = {grit: {label: t('grit')}, wit: {label: t('wit', 'F.Stats')}};" + USE,
    "const t = game.i18n.localize.bind(game.i18n), stats = {grit: t('F.grit'), wit: {}};" + USE,
    "const stats = Object.fromEntries(['grit', 'wit'].map(k => [k, {label: k.capitalize()}]));"
    + USE,
    "const stats = ['Grit', 'Wit'].reduce((o, k) => { o[k.toLowerCase()] = k; return o }, {});"
    + USE,
    "const stats = {}; for (const [k, label] of Object.entries({grit: 'Grit', wit: 'Wit'}))"
    "{ stats[k] = {label} }" + USE,
    "const stats = {}, all = ['grit', 'wit']; "
    "for (let i = 0; i < all.length; i++) stats[all[i]] = {};" + USE,
    EMPTY + f"['grit', 'wit'].forEach(k => {{ {PLACE}[k] = {{}} }});",
    EMPTY + f"foundry.utils.mergeObject({PLACE}, {{'grit.label': 'Grit', wit: {{}}}});",
    EMPTY + f"Object.assign({PLACE}, {STATS}, {{luck: {{}}}}); delete {PLACE}.luck;",
    f"const X = {{}}; X.stats = {STATS}; CONFIG.X = X; const {{stats}} = CONFIG.X; {USE}",
    f"class X {{ static get stats() {{ return {STATS} }} }}; const stats = X.stats; {USE}",
    f"const set = (c) => {{ game.pbta.sheetConfig = c }};"
    f"set({{actorTypes: {{character: {{stats: {STATS}}}}}}})",
    f"const stats = {STATS}; game.settings.register('fords', 'more', {{default: false}});"
    f"if (game.settings.get('fords', 'more')) {{ stats.luck = {{}} }} {USE}"
    f"if (game.user.isGM) {PLACE}.doom = {{}}; // {PLACE}.old = {{}}",
    f"const stats = {{no: {{}}}}; Hooks.once('x', () => {{ const stats = {STATS}; {USE} }})",
    "game.settings.set('pbta', 'sheetConfig', "
    "{tomlString: `[character.stats]\ngrit = 'Grit'\nwit = 'Wit'`})",
]


@pytest.mark.parametrize("script", WAYS, ids=range(len(WAYS)))
def test_each_way_of_writing_it_gives_the_same_stats(script):
    read, warnings = sheet(script)
    assert [(each.key, each.label) for each in read.stats] == [("grit", "Grit"), ("wit", "Wit")]
    assert (read.warnings, warnings) == ((), [])


@pytest.mark.parametrize(
    ("taken", "offered"),
    [
        ("import {stats} from './b.js';", "export const stats = %s"),
        ("import stats from './b';", "export default %s"),
        ("import {x as stats} from './b.js';", "const y = %s; export {y as x}"),
        (
            "import * as b from './b.js'; const stats = b.make();",
            "export function make() {return %s}",
        ),
        ("import {stats} from './c.js';", "export const stats = %s"),
    ],
)
def test_imports_are_followed(taken, offered):
    read, _warnings = sheet(taken + USE, b=offered % STATS, c="export * from './b.js'")
    assert [each.label for each in read.stats] == ["Grit", "Wit"]


def test_a_long_script_is_read_unless_its_trial_runs_out_of_time(monkeypatch):
    assert sheet("// A note.\n" * 2_000 + WAYS[0])[0].stats
    monkeypatch.setattr("moves.importing.foundry.scripts.trees.MOST_SECONDS", 0.1)
    assert "too involved" in sheet(WAYS[0] + "/* " * 100_000)[1][0]


def test_what_only_running_would_give_is_reported():
    read, _warnings = sheet("const stats = {grit: {}, ...fetch('more')};" + USE)
    assert [each.key for each in read.stats] == ["grit"]
    assert "actorTypes.character.stats" in read.warnings[0]
    assert "Only running" in sheet("game.pbta.sheetConfig = await fetch('x')")[1][0]


DOUBLING = "".join(f"const a{n + 1} = [a{n}, a{n}], s{n + 1} = s{n} + s{n};" for n in range(40))


@pytest.mark.parametrize(
    "script",
    [
        "const f = () => f(), stats = f();",
        "const stats = {}; stats.self = stats;",
        "const stats = {}; for (let i = 0; true; i++) stats[i] = 1;",
        f"const a0 = 1, s0 = 'x'; {DOUBLING} const stats = a25;",
        f"const a0 = 1, s0 = 'x'; {DOUBLING} const stats = s39;",
        "const stats = " + "[" * 5_000 + "]" * 5_000 + ";",
        "{a:" * 100_000,
    ],
    ids=range(7),
)
def test_an_endless_script_costs_only_the_sheet(monkeypatch, script):
    monkeypatch.setattr("moves.importing.foundry.scripts.values._MOST_STEPS", 5_000)
    read, warnings = sheet(script + USE)
    assert not read.stats
    assert "too involved" in warnings[0]


TOML = """
rollFormula = "2d8"
minMod = -2
statToken = {max = 3, default = 1}
[rollResults]
failure = {range = "7-"}
partial = {range = "8-11"}
success = {range = "12"}
[character]
stats = {"True_Grit" = "True Grit", ask = "Ask"}
moveTypes = {"On-Foot" = {label = "On foot", creation = true}, own = {playbook = true}}
equipmentTypes = {kit = "Kit"}
[character.attributesTop]
thirst = {type = "Clock", max = 5, default = 2, playbook = "the-guide"}
armor = "Number"
mood = {type = "ListOne", options = ["Calm", "Cross"], default = 1}
debts = {type = "ListMany", options = ["Ferry|3", "Inn"]}
woes = {type = "ListMany", condition = true, options = ["Lost|2"]}
[npc.attributesTop]
fear = {type = "Resource", max = 4}
"""
SCRIPT = """game.pbta.sheetConfig = {
  rollFormula: "2d8", minMod: -2, statToken: {max: 3, default: 1},
  rollResults: {failure: {start: -Infinity, end: 7}, partial: {start: 8, end: 11},
                success: {start: 12, end: null}},
  actorTypes: {character: {
    stats: {truegrit: {label: "True Grit"}, token: {label: "Token"}},
    moveTypes: {onfoot: {label: "On foot", creation: true}, own: {label: "Own", playbook: true}},
    equipmentTypes: {kit: {label: "Kit"}},
    attrTop: {
      thirst: {type: "Clock", steps: Array(5).fill(false), value: 2, playbook: ["the-guide"]},
      armor: {type: "Number"},
      mood: {type: "ListOne", options: {0: {label: "Calm"}, 1: {label: "Cross"}}, value: "1"},
      debts: {type: "ListMany", options: {
        0: {label: "Ferry", values: {0: {}, 1: {}, 2: {}}}, 1: {label: "Inn"}}},
      woes: {type: "ListMany", condition: true, options: [{label: "Lost"}]}}},
    npc: {stats: {menace: {}}, attributes: {fear: {type: "Resource", max: 4}}}}}"""


def test_toml_and_a_script_give_one_sheet():
    for config in (read_sheet_config(TOML, "a.toml"), package(scripted(SCRIPT))[0].config):
        read = config.transcript
        assert (read.dice, read.bonus_least, read.warnings) == ("2d8", -2, ())
        assert config.ranges == {"miss": (None, 7), "mixed": (8, 11), "success": (12, None)}
        assert [(each.key, each.label) for each in read.stats] == [("truegrit", "True Grit")]
        assert [(t.label, t.start, t.most, t.holders, t.playbooks) for t in read.tracks] == [
            ("Token", 1, 3, "pcs", ()),
            ("Thirst", 2, 5, "pcs", ("the-guide",)),
            ("Fear", 0, 4, "npcs", ()),
        ]
        assert [(each.kind, each.start) for each in read.fields] == [
            ("armour", ""),
            ("choice", "Cross"),
            ("long", "☐☐☐ Ferry\n☐ Inn"),
        ]
        assert read.conditions == ("Lost",)
        assert (config.starting, config.owned, config.shelves) == (
            {"onfoot"},
            {"own"},
            {"kit": "Kit"},
        )


@pytest.mark.parametrize(
    ("label", "aims"),
    [
        ("Cold (-2 to ford)", [(-2, ("Ford the River",), "")]),
        ("Cold: −1 to sink or swim or ford rolls", [(-1, ("Sink or Swim", "Ford the River"), "")]),
        ("Cold (-1 Grit)", [(-1, (), "grit")]),
        ("Cold -1 to all rolls", [(-1, (), "")]),
        ("Cold (-1 while it rains)", [(0, (), "")]),
        ("Cold (-1 to ford, +1 to swim)", [(0, (), "")]),
        ("Cold (lasts 2-3 days)", [(0, (), "")]),
    ],
)
def test_what_a_condition_hinders(label, aims):
    woes = {"type": "ListMany", "condition": True, "options": [label]}
    files = scripted(with_character({"stats": {"grit": {}}, "attributes": {"woes": woes}}))
    files["packs/moves.db"] = lines(move("Ford the River"), move("Sink or Swim"))
    read = read_sources([("a.zip", zipped(files))])
    assert read.conditions == ("Cold",)
    assert [(each.amount, each.moves, each.stat) for each in read.hindrances] == aims


@pytest.mark.parametrize(
    ("modifier", "aims"), [(-1, [(-1, False, "grit")]), ("dis", [(0, True, "grit")]), (0, [])]
)
def test_a_toggle_that_hinders_a_stat_is_a_condition(modifier, aims):
    toggle = {"label": "Hurt", "modifier": modifier}
    read, _warnings = sheet(with_character({"stats": {"grit": {}}}, statToggle=toggle))
    assert read.conditions == ("Hurt (Grit)",) * len(aims)
    assert [(each.amount, each.edge, each.stat) for each in read.hindrances] == aims


def test_tags_become_a_guide():
    listed = """'[{"value": "F.grit", ' + '"description": "Rough"}]'"""
    tags = f"game.pbta.tagConfigOverride = {{item: {{all: {listed}}}}};"
    assert sheet(f"const stats = {STATS}; {USE}{tags}")[0].guides == (
        ("Tags", "- **Grit**: Rough"),
    )


def test_a_systems_template():
    base = {
        "attributes": {"hp": {"value": 6, "max": 6}, "ac": {"value": 0}, "damage": {"value": "d4"}}
    }
    character = {
        "templates": ["base"],
        "abilities": {"brw": {"value": 0, "debility": False}, "wit": {"value": 0}},
        "attributes": {"xp": {"value": 0, "max": 8}, "forward": {"value": 0}},
    }
    actors = {"templates": {"base": base}, "character": character, "npc": {"templates": ["base"]}}
    files = {
        "system.json": manifest("a.db", languages=[{"lang": "en", "path": "en.json"}]),
        "template.json": json.dumps({"Actor": actors}),
        "en.json": json.dumps(
            {"F.AbilityBrw": "Brawn", "F": {"DebilityBrw": "Winded", "HP": "HP"}}
        ),
    }
    read = package(files)[0].config.transcript
    assert [each.label for each in read.stats] == ["Brawn", "Wit"]
    assert [(each.key, each.start, each.most, each.holders) for each in read.tracks] == [
        ("hp", 6, 6, "everyone"),
        ("xp", 0, None, "pcs"),
    ]
    assert [(each.condition, each.stat) for each in read.hindrances] == [("Winded", "brw")]
    assert [each.kind for each in read.fields if each.holders == "everyone"] == ["armour", "damage"]
