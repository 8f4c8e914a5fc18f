from collections import Counter
from random import Random

import pytest

from .faults import FAULTS, deal
from .sites import SITES


@pytest.mark.parametrize("setup", SITES)
def test_a_full_run_has_each_kind_as_often_as_its_share(setup):
    shares = Counter({fault: getattr(fault, setup) for fault in FAULTS})
    assert Counter(deal(setup, 500, Random(0))) == shares


@pytest.mark.parametrize("setup", SITES)
def test_a_short_run_has_every_kind(setup):
    assert set(deal(setup, len(FAULTS), Random(0))) == {f for f in FAULTS if getattr(f, setup)}


def test_the_seed_decides_the_order():
    first, again, other = (deal("postgres", 50, Random(seed)) for seed in (1, 1, 2))
    assert first == again != other
