"""The taps that open a sheet's folded controls."""

from tests.browser.table import press


def _unfold(summary):
    if summary.evaluate("summary => !summary.parentElement.open"):
        summary.click()


def editing(scope):
    _unfold(scope.locator(".editing > summary"))
    return scope


def track(scope, label):
    """With its − and + showing."""
    found = scope.locator(".track", has_text=label)
    _unfold(found.locator("summary"))
    return found


def condition_menu(scope):
    _unfold(scope.locator(".conditions summary"))
    return scope


def mark(scope, condition):
    press(condition_menu(scope), condition)
    scope.get_by_role("button", name=f"{condition} marked").wait_for()
