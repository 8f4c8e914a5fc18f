"""A game's rules as YAML, in the format that `importing.native` reads."""

from typing import Any

import yaml
from pydantic import BaseModel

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
    data = {"format": game.format} | _written(game)
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
    return f"{OPENING}\n{text}{ENDING}\n"


def _written(value: Any) -> Any:
    """Plain values with the defaults left out, and a step's `kind` first."""
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        return {
            name: _written(getattr(value, name))
            for name in sorted(fields, key=lambda name: name != "kind" or "key" in fields)
            if getattr(value, name) != fields[name].get_default(call_default_factory=True)
        }
    if isinstance(value, dict):
        return {key: _written(each) for key, each in value.items()}
    return [_written(each) for each in value] if isinstance(value, tuple) else value
