"""A way to roll in one file, as it would lie in `moves/engine/dice`."""

from moves.engine.dice import Dice, Handful, Reading


class SizedThrow(Handful):
    sides: int

    @property
    def dice(self):
        return self.sides, 6

    def read(self, faces):
        best = faces.index(max(faces))
        tops = sum(face == sides for face, sides in zip(faces, self.dice, strict=True))
        return Reading(total=faces[best], kept=(best,), top_faces=tops)


class Sized(Dice):
    pattern = "dN"
    hint = "dN rolls a d6 beside a die that grows with the stat, and reads the higher."
    thresholds = (7, 4)

    def throw(self, rating, edge, most_dice, empty_pool):
        return SizedThrow(sides=min(max(4 + 2 * (rating + edge), 4), 12))
