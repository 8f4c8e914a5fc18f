"""The rules that Datasworn's files leave unsaid, from `customs.yaml`."""

from pathlib import Path

import yaml

from moves.engine import Frozen, rules


class Customs(Frozen):
    dice: str
    progress_dice: str
    setback_dice: str
    start_numbers: tuple[int, ...]
    stat_most: int
    reserve: rules.Track
    """The track that is burned, and that pays for what an empty meter can't."""
    experience: rules.Track
    ranks: dict[str, int]
    boxes: int
    ticks_a_box: int
    headings: dict[str, str]
    lasting: tuple[str, ...]
    fights: str
    questions: dict[str, str]
    most_harm: int
    blows: dict[str, int]
    stances: dict[str, dict[str, str]]


CUSTOMS = Customs(**yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))
