"""The `tabletop` command: Django's management commands, behind a shorter menu."""

import io
import os
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line

HELP = """\
Tabletop runs the moves of story games, live on every phone at the table.

usage: tabletop COMMAND [OPTIONS]

  serve           start the server, and show the address for players
  demo            make a sample table, and print its links
  rehearse        play scripted scenes against a game's rules
  odds            print the exact odds of a move
  steps           print the kinds of step that a game file can use
  import          make or update a game from a Foundry VTT module, a book, notes or an export
  export          print a game's rules as YAML
  translations    write a game's text to a PO file, for a translator
  backup          write the whole site to one file
  restore         put a backup back, here or on another database
  reset-password  let a GM who has forgotten their password back in

`tabletop COMMAND --help` explains a command.
`tabletop help` lists Django's commands, which work too.
"""

HELP_FLAGS = {"-h", "--help"}
# These belong to an app, which may not import the project to prepare the database itself.
NEEDS_PREPARING = {"export", "import", "odds", "rehearse"}
INTERRUPTED = 130


def main() -> None:
    arguments = sys.argv[1:]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal can't show is no reason to stop.
        sys.stdout.reconfigure(errors="backslashreplace")
    if not arguments or arguments[0] in HELP_FLAGS:
        sys.stdout.write(HELP)
    elif arguments == ["--version"]:
        sys.stdout.write(f"tabletop {version('tabletop')}\n")
    else:
        try:
            _dispatch(arguments)
        except (CommandError, ImproperlyConfigured) as error:
            sys.exit(f"tabletop: {error}")
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)


def _dispatch(arguments: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tabletop.settings")
    django.setup()
    if arguments[0] in NEEDS_PREPARING and HELP_FLAGS.isdisjoint(arguments):
        from tabletop.startup import prepare  # noqa: PLC0415  # It imports models.

        prepare()
    execute_from_command_line(["tabletop", *arguments])
