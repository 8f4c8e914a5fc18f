"""The stats with which a new character may begin."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from ..rules import Game, Stat, find
from ..wording import _, listed, ngettext, signed


@dataclass(frozen=True)
class StatRule:
    """Pick a line, and then place numbers on the other stats or add points to any."""

    game: Game
    lines: tuple[Mapping[str, int], ...]
    numbers: tuple[int, ...]
    points: int

    @classmethod
    def of(cls, game: Game, playbook: str) -> "StatRule":
        own = find(game.playbooks, playbook)
        if own and (own.shared or own.stat_lines or own.start_numbers or own.start_points):
            return cls(game, own.stat_lines or ({},), own.start_numbers, own.start_points)
        return cls(game, ({},), game.start_numbers, game.start_points)

    def free(self, line: Mapping[str, int]) -> list[Stat]:
        """The stats that the player still has a say in."""
        if self.points and not self.numbers:
            return list(self.game.set_stats)
        is_open = self.numbers or not line
        return [stat for stat in self.game.set_stats if is_open and stat.key not in line]

    def most(self, stat: Stat, line: Mapping[str, int]) -> int:
        cap = self.game.start_most if self.points else None
        return stat.most if cap is None else min(stat.most, max(cap, line.get(stat.key, 0)))

    def problem(self, stats: Mapping[str, int]) -> str:
        """Why these stats fit none of the lines."""
        problems = [self.problem_with(line, stats) for line in self.lines]
        return min(problems, key=len)

    def problem_with(self, line: Mapping[str, int], stats: Mapping[str, int]) -> str:
        free, given = self.free(line), {s.key: stats.get(s.key, 0) for s in self.game.set_stats}
        for stat in self.game.set_stats:
            base, value = line.get(stat.key, 0), given[stat.key]
            least = base if self.points and not self.numbers else stat.least
            if stat not in free and value != base:
                fixed = {"stat": stat.label, "n": signed(base)}
                return _("%(stat)s starts at %(n)s in this line.") % fixed
            if stat in free and not least <= value <= self.most(stat, line):
                values = {"stat": stat.label, "least": least, "most": self.most(stat, line)}
                return _("%(stat)s can start from %(least)d to %(most)d.") % values
        if self.numbers:
            left = Counter(self._filled(free)) - Counter(given[stat.key] for stat in free)
            numbers = listed(map(signed, sorted(left.elements(), reverse=True)))
            return _("Still to place: %s.") % numbers if left else ""
        spare = self.points + sum(line.values()) - sum(given.values()) if self.points else 0
        if spare < 0:
            wording = ngettext("That is %d point too many.", "That is %d points too many.", -spare)
            return wording % -spare
        return ngettext("%d point is left.", "%d points are left.", spare) % spare if spare else ""

    def _filled(self, free: list[Stat]) -> list[int]:
        """One number for each stat, whichever there are more of."""
        return [*self.numbers, *[0] * len(free)][: len(free)]

    def at_random(self, random: Random) -> dict[str, int]:
        return self.at_random_on(random.choice(self.lines), random)

    def at_random_on(self, line: Mapping[str, int], random: Random) -> dict[str, int]:
        free, stats = self.free(line), {s.key: line.get(s.key, 0) for s in self.game.set_stats}
        if self.numbers:
            # Each number, lowest first, takes the stat with least room. If any way fits, this does.
            left = sorted(random.sample(free, len(free)), key=lambda stat: stat.most)
            for number in sorted(self._filled(free)):
                stat = next((s for s in left if s.least <= number <= s.most), left[0])
                stats[stat.key] = number
                left.remove(stat)
            return stats
        if not self.points:
            return stats | {stat.key: min(max(stat.least, 0), stat.most) for stat in free}
        for _point in range(min(self.points, sum(s.most - s.least for s in free))):
            if room := [stat for stat in free if stats[stat.key] < self.most(stat, line)]:
                stats[random.choice(room).key] += 1
        return stats
