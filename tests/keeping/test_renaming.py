"""An imported table's characters and clocks get new ids, wherever the engine's state names one."""

import typing

from pydantic import BaseModel

from moves.engine import Actor, Frozen, Sheet, Step, kinds, rules, state
from play.transfer.renaming import renamed

# Text in the engine's state that never names a character.
OTHER_TEXT = {
    "Act": "move actor_name words proposal target_name use number_note picked stat hooks"
    " waived picked_in filled",
    "AddWords": "field words",
    "Answer": "picks words blanks use",
    "Band": "key",
    "Bargain": "by words",
    "Checkpoint": "target_name",
    "Count": "key",
    "Dial": "name",
    "EndEvent": "event",
    "Entry": "name stat cost",
    "Factor": "source",
    "Injury": "id field name",
    "Line": "text words by",
    "Modifier": "id key stat label moves until while_needs source",
    "Plan": "dice",
    "Play": "title shows scene drawn_from",
    "Proffers": "help_words",
    "Progress": "id list name rank",
    "Prompt": "token text",
    "Rewrite": "key before after",
    "SetClock": "clock",
    "SetFormerPlaybook": "key",
    "SetMark": "condition",
    "SetMove": "key",
    "SetScene": "before after",
    "SetSpecial": "name",
    "SetUnasked": "key",
    "Sheet": "name playbook stats tracks maxima bonds conditions special fields entries"
    " former_playbooks moves pins ties tie_words draft unasked ready_npc numbers",
    "Speech": "words name hearer_name",
    "Stage": "page",
    "Stakes": "position effect clock",
    "Taken": "id key label detail",
    "Task": "quote",
    "Thing": "id key label field text tags uses_return damage slot needs_stat until comes_with",
}


def types_in(annotation):
    yield annotation
    for inner in typing.get_args(annotation):
        yield from types_in(inner)


def test_each_text_field_of_the_state_is_known_to_name_a_character_or_not():
    own = (kind for kind in state.CHANGE_KINDS.values() if kind.__module__.startswith("moves."))
    due, seen, unknown = [state.Play, Sheet, *own], set(), []
    while due:
        model = due.pop()
        if model in seen or issubclass(model, Step | rules.Move):
            continue
        seen.add(model)
        known = ["kind", *OTHER_TEXT.get(model.__name__, "").split()]
        for name, field in state.fields_of(model).items():
            types = list(types_in(field.annotation))
            due += [t for t in types if type(t) is type(BaseModel)]
            if str in types and name not in known:
                unknown.append(f"{model.__name__}.{name}")
    assert not unknown, " ".join(unknown)


def test_bonds_and_picked_characters_are_renamed_and_lookalikes_are_not():
    def task(step):
        return {"step": step, "act": None, "subject": "1", "answer": {"picks": ["1"]}}

    prompt = {"token": "1-1", "kind": "pick", "who": "1", "text": "1"}
    [pick] = typing.get_args(kinds.PickCharacter.model_fields["kind"].annotation)
    play = state.Play(
        changes=[
            {"kind": "count", "owner": "1", "group": group, "key": "1", "by": 1}
            for group in ("bonds", "tracks")
        ],
        prompts=[prompt | {"task": task({"kind": kind})} for kind in (pick, "keep")],
    )
    new = renamed(state.Play(earlier=play), {"1": "9", "": ""}.get).earlier
    assert [(each.owner, each.key) for each in new.changes] == [("9", "9"), ("9", "1")]
    assert [each.task.answer.picks for each in new.prompts] == [("9",), ("1",)]
    assert (new.prompts[0].who, new.prompts[0].text) == ("9", "1")
    assert renamed(Sheet(id="1", name="1", bonds={"1": 2}), {"1": "9"}.get).bonds == {"9": 2}


def test_characters_and_clocks_are_renumbered_in_any_shape():
    class Pact(Frozen):
        witness: Actor | None = "1"
        absent: Actor | None = None
        sworn: tuple[Actor, ...] = ("1", "1")
        pair: tuple[str, Actor] = ("1", "1")
        shares: dict[Actor, tuple[str, state.ClockKey]] = {"1": ("1", "1")}
        due: state.ClockKey | None = "1"

    assert dict(renamed(Pact(), {"1": "7"}.get, {"1": "9"})) == {
        "witness": "7",
        "absent": None,
        "sworn": ("7", "7"),
        "pair": ("1", "7"),
        "shares": {"7": ("1", "9")},
        "due": "9",
    }
