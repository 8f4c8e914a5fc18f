"""Where Django keeps the active language. A roll asks for it a hundred times."""

from contextvars import ContextVar

from django.utils.translation import trans_real

_catalogue: ContextVar[object] = ContextVar("catalogue", default=None)


class _Active:
    """It does what asgiref's `Local` does for this one value, in a tenth of the time."""

    @property
    def value(self) -> object:
        if (catalogue := _catalogue.get()) is None:
            raise AttributeError("value")
        return catalogue

    @value.setter
    def value(self, catalogue: object) -> None:
        _catalogue.set(catalogue)

    @value.deleter
    def value(self) -> None:
        _catalogue.set(None)


def keep_in_a_context_variable() -> None:
    vars(trans_real)["_active"] = _Active()
