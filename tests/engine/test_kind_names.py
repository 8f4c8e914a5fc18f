from moves.engine import kinds
from moves.engine.rules.steps import STEP_KINDS


def test_no_other_class_hides_a_kind_of_step():
    ours = [each for each in STEP_KINDS.values() if each.__module__.startswith(kinds.__name__)]
    assert [each for each in ours if getattr(kinds, each.__name__, each) is not each] == []
