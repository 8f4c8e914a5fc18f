"""Settings for a laptop and a server alike. docs/hosting.md lists the environment variables."""

import re
from ipaddress import ip_network
from pathlib import Path

import django_stubs_ext
import environ
from django.conf import global_settings
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from platformdirs import user_data_dir

from campaigns import limits
from tabletop import services
from tabletop.addresses.interfaces import OwnHosts, own_names
from tabletop.data_folder import open_data_folder
from tabletop.languages.offered import offered_languages

# Lets annotations such as ModelAdmin[Game] be evaluated.
django_stubs_ext.monkeypatch()

env = environ.Env()

# Folders

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR / "assets" if (PACKAGE_DIR / "assets").is_dir() else PACKAGE_DIR.parent
DATA_DIR = (
    Path(env.str("TABLETOP_DATA_DIR", "") or user_data_dir("tabletop", appauthor=False))
    .expanduser()
    .absolute()
)

# The application

DEBUG = env.bool("TABLETOP_DEBUG", False)
ROOT_URLCONF = "tabletop.urls"
ASGI_APPLICATION = "tabletop.asgi.application"

INSTALLED_APPS = [
    "daphne",
    "tabletop",
    "play",
    "characters",
    "campaigns",
    "moves",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "tabletop.middleware.policy.ContentPolicyMiddleware",
    "tabletop.middleware.language.LanguageMiddleware",
    "tabletop.middleware.admission.RequestRateMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaigns.refusals.LimitMiddleware",
    "tabletop.middleware.outages.OutageMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "loaders": [
                (
                    "tabletop.templating.loader.Loader",
                    [
                        "django.template.loaders.filesystem.Loader",
                        "django.template.loaders.app_directories.Loader",
                    ],
                )
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

# A long move, with a row of fields for each step, is one form in the admin site.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.MOST_BODY_BYTES

# The apps load these by name, since they may not import the project.
DICE_ROLLER = "play.chance.roll_die"
PUBLIC_ORIGIN_FINDER = "tabletop.addresses.network.public_origin"

# Addresses

PUBLIC_URL = env.str("TABLETOP_URL", "").rstrip("/")
ALLOWED_HOSTS = OwnHosts(
    [*own_names(), *(host.strip() for host in env.list("TABLETOP_ALLOWED_HOSTS", default=[]))]
)
if PUBLIC_URL:
    _scheme, _, _host = PUBLIC_URL.partition("://")
    _domain, _ = split_domain_port(_host)
    if _scheme not in {"http", "https"} or not _domain:
        raise ImproperlyConfigured(
            f"TABLETOP_URL must look like https://games.example.org, not {PUBLIC_URL!r}."
        )
    ALLOWED_HOSTS.append(_domain)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

# HTTPS, which a proxy in front provides

_https = PUBLIC_URL.startswith("https://")
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
if _https:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    SECURE_HSTS_SECONDS = limits.YEAR
    # HSTS for subdomains, and preloading, would bind sites that aren't this one.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore this header on a plain-HTTP LAN, and complain of it in the console.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# No other site learns a secret link. "no-referrer" would blank the Origin that CSRF checks.
SECURE_REFERRER_POLICY = "same-origin"

_proxies = env.str("TABLETOP_TRUSTED_PROXIES", "") or ("127.0.0.1,::1" if _https else "")
try:
    TRUSTED_PROXIES = [ip_network(each) for each in _proxies.replace(",", " ").split()]
except ValueError as error:
    raise ImproperlyConfigured(
        f"TABLETOP_TRUSTED_PROXIES must look like 127.0.0.1,10.0.0.0/8: {error}."
    ) from None

# Where a table's webhook may be, besides Discord

_origins = env.str("TABLETOP_WEBHOOK_ORIGINS", "").lower().replace(",", " ").split()
WEBHOOK_ORIGINS = [each.rstrip("/") for each in _origins]
for _origin in WEBHOOK_ORIGINS:
    if not (re.match("https?://", _origin) and split_domain_port(_origin.partition("://")[2])[0]):
        raise ImproperlyConfigured(
            f"TABLETOP_WEBHOOK_ORIGINS must look like https://chat.example.org, not {_origin!r}."
        )

# Storage

DATABASES = services.databases(env, DATA_DIR)
CHANNEL_LAYERS = services.channel_layers(env)
CACHES = services.caches(env)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
# The installed package may be read-only, so the server collects into the data folder.
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "servestatic.storage.CompressedManifestStaticFilesStorage"},
}
# Brotli would add seconds to the first start, and phones accept it only over HTTPS.
SERVESTATIC_USE_BROTLI = False

# Accounts

_generated_key = open_data_folder(DATA_DIR)
SECRET_KEY = env.str("TABLETOP_SECRET_KEY", "") or _generated_key
OPEN_SIGN_UP = env.bool("TABLETOP_OPEN_SIGN_UP", False)
VISITOR_SAMPLES = env.bool("TABLETOP_VISITOR_SAMPLES", True)
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
SESSION_COOKIE_AGE = limits.YEAR
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

# Language

_language = env.str("TABLETOP_LANGUAGE", "").lower()
LANGUAGE_CODE = _language or "en"
LANGUAGE_FROM_BROWSER = not _language
# A host's own translations. They win over the package's, which Django finds as an app's.
LOCALE_PATHS = [DATA_DIR / "locale"]
if {_language, LANGUAGE_CODE.partition("-")[0]}.isdisjoint(dict(global_settings.LANGUAGES)):
    raise ImproperlyConfigured(
        f"TABLETOP_LANGUAGE must be a code such as en or pt-br, not {LANGUAGE_CODE!r}."
    )
LANGUAGES = offered_languages(LANGUAGE_CODE, PACKAGE_DIR / "locale", *LOCALE_PATHS)
LANGUAGE_COOKIE_AGE = limits.YEAR
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"
LANGUAGE_COOKIE_SECURE = _https
TIME_ZONE = "UTC"

# Errors only. Django's warnings quote paths, and an access log would show who tapped what.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"without_links": {"()": "tabletop.logs.WithoutLinks"}},
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "filters": ["without_links"],
            "formatter": "plain",
        }
    },
    "root": {"handlers": ["stderr"], "level": "ERROR"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "moves": {"level": "WARNING"},
        # Only the pool's warnings say why PostgreSQL can't be reached.
        "psycopg.pool": {"level": "WARNING"},
    },
}
