"""The lines of a script that change a sheet by hand."""

from django.utils.translation import gettext as _

from moves.engine import Actor, RefusalError, Turn, making, outfitting

from .scenes import Action


def by_hand(turn: Turn, speaker: Actor, action: Action) -> None:
    [verb], who = action.verbs, action.sheet or speaker
    key: str = getattr(action, verb)
    match verb:
        case "playbook":
            making.take_up(turn, who, key, action.stats)
        case "give":
            outfitting.give_move(turn, action.to, key)
        case "add":
            outfitting.add_thing(turn, who, next(i for i in turn.game.items if i.key == key))
        case "spend":
            outfitting.use_thing(turn, who, _thing_id(turn, who, key))
        case "ready" | "stow":
            outfitting.set_in_use(turn, who, _thing_id(turn, who, key), in_use=verb == "ready")
        case "drop":
            outfitting.drop_thing(turn, who, _thing_id(turn, who, key))
        case "hand":
            outfitting.hand_over(turn, who, _thing_id(turn, who, key), action.to)


def _thing_id(turn: Turn, who: Actor, key: str) -> str:
    """Of several, the first that isn't used up."""
    things = [thing for thing in turn.world.sheets[who].things if thing.key == key]
    if not things:
        raise RefusalError(_("%(who)s has no “%(name)s”.") % {"who": who, "name": key})
    return min(things, key=lambda thing: not thing.left).id
