"""The build step that puts the grammar, its parse tables and the packed tables into a wheel."""

import json
import runpy
import shutil
import tempfile
import zlib
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

TABLES = "llparse/syntax/tables.json"
GENERATED = [f"llparse/spec/{name}/tables" for name in ("intrinsics", "selection", "targets")]


class TablesHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # Importing the package would need all of its dependencies, so this one file runs alone.
        tables = runpy.run_path(str(root / "llparse/syntax/tables.py"))["build_tables"]()
        text = json.dumps(tables, separators=(",", ":"))
        if version == "editable":
            (root / TABLES).write_text(text, encoding="ascii")
            return
        self._scratch = Path(tempfile.mkdtemp())
        built = self._scratch / "tables.json"
        built.write_text(text, encoding="ascii")
        build_data["force_include"] |= {
            str(built): TABLES,
            "grammar/llvm.lark": "llparse/grammar/llvm.lark",
        }
        for number, folder in enumerate(GENERATED):
            for table in sorted((root / folder).glob("*.txt")):
                packed = self._scratch / f"{number}-{table.stem}"
                packed.write_bytes(zlib.compress(table.read_text(encoding="ascii").encode(), 9))
                build_data["force_include"][str(packed)] = f"{folder}/{table.stem}.zlib"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            shutil.rmtree(self._scratch)
