import sys
from contextlib import suppress

WANTED = 65_536
# macOS may call its hard limit unlimited, and yet refuse more than this.
MOST_ON_MACOS = 10_240


def allow_many_open_files() -> None:
    """Each socket counts as one, and the usual soft limit of 256 or 1,024 is soon met."""
    if sys.platform == "win32":
        return
    import resource  # noqa: PLC0415  # Windows has none.

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (WANTED, MOST_ON_MACOS):
        most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if soft != resource.RLIM_INFINITY and soft < most:
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            return
