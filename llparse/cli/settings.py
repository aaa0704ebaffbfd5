"""The `[tool.llparse]` table of pyproject.toml."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from typing import NamedTuple

import click

from llparse.cli.console import printable
from llparse.diagnostics import suggestion
from llparse.spec.releases import NEWEST, OLDEST, RELEASES

# For each setting, a test of its value and the words for what passes.
_SETTINGS: dict[str, tuple[Callable[[object], bool], str]] = {
    "llvm": (
        lambda value: type(value) is int and value in RELEASES,
        f"a number from {OLDEST} to {NEWEST}",
    ),
    "exclude": (
        lambda value: type(value) is list and all(type(each) is str for each in value),
        "a list of strings",
    ),
    "allow-unknown": (lambda value: type(value) is bool, "true or false"),
}


class SettingsError(click.ClickException):
    exit_code = 2

    def __init__(self, file: str, message: str) -> None:
        super().__init__(printable(f"{file}: {message}"))


class Settings(NamedTuple):
    llvm: int | None = None
    allow_unknown: bool = False
    exclusions: tuple[Callable[[str], bool], ...] = ()
    """One test for each enclosing project, so that a project within cannot undo it."""

    def excludes(self, absolute_path: str) -> bool:
        return any(matches(absolute_path) for matches in self.exclusions)


class SettingsFinder:
    """Looks upwards from a folder for the nearest table, and reads each file once."""

    def __init__(self) -> None:
        self._known: dict[str, Settings] = {}

    def find(self, folder: str) -> Settings:
        unknown = []
        while folder not in self._known:
            unknown.append(folder)
            if (parent := os.path.dirname(folder)) == folder:
                break
            folder = parent
        settings = self._known.get(folder, Settings())
        for folder in reversed(unknown):
            settings = self._known[folder] = _read(folder, settings)
        return settings


def _read(folder: str, outer: Settings) -> Settings:
    file = os.path.join(folder, "pyproject.toml")
    if not os.path.isfile(file) or outer.excludes(os.path.join(folder, "")):
        return outer
    if (table := _table(file)) is None:
        return outer
    if not isinstance(table, dict):
        raise SettingsError(file, "tool.llparse must be a table")
    for key, value in table.items():
        if key not in _SETTINGS:
            hint = suggestion(key, _SETTINGS) or f"; it has {', '.join(_SETTINGS)}"
            raise SettingsError(file, f"[tool.llparse] has no setting '{key}'{hint}")
        is_valid, expected = _SETTINGS[key]
        if not is_valid(value):
            raise SettingsError(file, f"tool.llparse.{key} must be {expected}, not {value!r}")
    exclusions = outer.exclusions
    if patterns := table.get("exclude"):
        exclusions += (_exclusion(file, patterns),)
    return Settings(table.get("llvm"), table.get("allow-unknown", False), exclusions)


def _table(file: str) -> object:
    try:
        with open(file, "rb") as stream:
            data = stream.read()
        if b"llparse" not in data:
            return None
        import tomllib

        tools = tomllib.loads(data.decode("utf-8-sig")).get("tool")
    except OSError as error:
        raise SettingsError(file, f"cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise SettingsError(file, f"this is not valid TOML: {error}") from None
    return tools.get("llparse") if isinstance(tools, dict) else None


def _exclusion(file: str, patterns: list[str]) -> Callable[[str], bool]:
    from pathspec import GitIgnoreSpec

    spec = GitIgnoreSpec.from_lines([])
    for pattern in patterns:
        try:
            # Git matches nothing with a leading "./". Whoever writes it means this folder.
            spec += GitIgnoreSpec.from_lines([re.sub(r"^(!?)\./", r"\1/", pattern)])
        except (ValueError, re.error) as error:
            message = f"tool.llparse.exclude has the invalid pattern '{pattern}': {error}"
            raise SettingsError(file, message) from None
    root = os.path.join(os.path.dirname(file), "")
    return lambda path: spec.match_file(path.removeprefix(root))
