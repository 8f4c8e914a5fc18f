import logging

from django.core.exceptions import DisallowedHost


class WithoutLinks(logging.Filter):
    """Name a failed request by its route, since its path may be somebody's secret link."""

    def filter(self, record: logging.LogRecord) -> bool:
        request = getattr(record, "request", None)
        if record.exc_info and isinstance(record.exc_info[1], DisallowedHost):
            record.msg = "Refused a request for the host %r. TABLETOP_ALLOWED_HOSTS can allow it."
            record.args = (request.META.get("HTTP_HOST") if request else None,)
            record.exc_info = None
        elif request and record.name == "django.request":
            match = request.resolver_match
            record.msg = "A request failed: %s /%s"
            record.args = (request.method, match.route if match else "...")
        return True
