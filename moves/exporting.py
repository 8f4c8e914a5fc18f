"""A game's rules as YAML, in the format that `importing.native` reads."""

import yaml

from .engine import rules
from .files import ENDING, OPENING

_WIDTH = 100
# YAML would read these as line ends, unless they are escaped.
_LINE_ENDS = frozenset("\r\x85\u2028\u2029")


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key, as people do."""
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = '"' if _LINE_ENDS.intersection(text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def export_yaml(game: rules.Game) -> str:
    data = {"format": game.format} | game.model_dump(mode="json", exclude_defaults=True)
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
    return f"{OPENING}\n{text}{ENDING}\n"
