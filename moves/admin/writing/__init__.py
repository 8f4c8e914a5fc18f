"""The page on which a move is written in sentences."""

from .forms import WritingForm, published
from .views import home_of, urls, which_game

__all__ = ["WritingForm", "home_of", "published", "urls", "which_game"]
