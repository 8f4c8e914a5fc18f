"""Compiles the translations into the wheel, so that none is committed or can go stale."""

from pathlib import Path
from runpy import run_path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root, "tabletop")
        compile_all = run_path(str(package / "languages" / "compiling.py"))["compile_all"]
        for compiled in compile_all(package / "locale"):
            build_data["artifacts"].append(f"/{compiled.relative_to(self.root).as_posix()}")
