"""The benchmark's one check can fail. No time is judged here."""

from benchmarks.__main__ import TINY
from benchmarks.bench import bench
from benchmarks.seating import Order


async def test_a_screen_that_lags_or_differs_counts_as_stale():
    async with bench(TINY) as ready:
        crowd = await ready.product(Order())
        await crowd.one_at_a_time(TINY.seconds)
        assert await crowd.stale_screens() == 0
        lagging, differing, *_others = crowd.pages
        lagging.version -= 1
        differing.parts[next(key for key in differing.parts if key.startswith("card-"))] += "!"
        assert await crowd.stale_screens() == 2
