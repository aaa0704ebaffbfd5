"""Settings, from llparse.toml, from `[tool.llparse]` in pyproject.toml, and from options."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import click

from llparse.cli.console import printable
from llparse.messages import ERROR_CODES, WARNING_CODES, suggestion
from llparse.spec.releases import NEWEST, OLDEST, RELEASES

_OWN_FILE, _PROJECT_FILE = "llparse.toml", "pyproject.toml"

TomlTable = dict[str, Any]
Exclusion = Callable[[str], bool]


class _ValueKind(NamedTuple):
    """A test of a setting's value, and the words for what passes."""

    accepts: Callable[[object], bool]
    words: str


_SWITCH = _ValueKind(lambda value: type(value) is bool, "true or false")
_TABLE = _ValueKind(lambda value: type(value) is dict, "a table")
_STRINGS = _ValueKind(
    lambda value: type(value) is list and all(type(each) is str for each in value),
    "a list of strings",
)
_KINDS = {
    "llvm": _ValueKind(
        lambda value: type(value) is int and value in RELEASES,
        f"a number from {OLDEST} to {NEWEST}",
    ),
    "exclude": _STRINGS,
    "allow-unknown": _SWITCH,
    "lit": _SWITCH,
    "keep-alignment": _SWITCH,
    "ignore": _STRINGS,
    "strict": _SWITCH,
    **dict.fromkeys(("check", "fmt", "roundtrip"), _TABLE),
}
_KINDS_FOR_ONE_COMMAND = {"exclude": _STRINGS}


class SettingsError(click.ClickException):
    exit_code = 2

    def __init__(self, origin: str, message: str) -> None:
        super().__init__(printable(f"{origin}: {message}"))


class Settings(NamedTuple):
    """How one file is to be treated."""

    llvm: int | None = None
    allow_unknown: bool = False
    lit: bool = True
    keep_alignment: bool = True
    ignore: Sequence[str] = ()
    strict: bool = False

    def updated(self, values: Mapping[str, Any]) -> Settings:
        named = {key.replace("-", "_"): value for key, value in values.items()}
        return self._replace(**{k: named[k] for k in self._fields if named.get(k) is not None})


class _Scope(NamedTuple):
    """What holds within a folder."""

    settings: Settings = Settings()
    exclusions: tuple[Exclusion, ...] = ()
    """One test for each list of patterns, so that an inner list cannot undo an outer one."""

    def excludes(self, absolute_path: str) -> bool:
        return any(matches(absolute_path) for matches in self.exclusions)


class SettingsFinder:
    """Gives each file its settings for one command, and reads each file of settings once."""

    def __init__(
        self, command: str, config: str | None, exclude: Sequence[str], options: Mapping[str, Any]
    ) -> None:
        """`options` has a value, or None, for fields of `Settings`."""
        self._command, self._options = command, options
        self._known: dict[str, _Scope] = {}
        self._searches = config is None
        self._outermost: _Scope = _Scope(
            exclusions=_exclusions(exclude, os.curdir, "the command line", "--exclude")
        )
        if config is not None:
            self._outermost = self._with_file(self._outermost, config)

    def excludes(self, absolute_path: str) -> bool:
        """The path of a folder must end in a separator."""
        return self._scope_of(absolute_path).excludes(absolute_path)

    def settings_of(self, absolute_path: str) -> Settings:
        settings = self._scope_of(absolute_path).settings
        ignore = (*settings.ignore, *self._options.get("ignore", ()))
        return settings.updated(self._options)._replace(ignore=ignore)

    def _scope_of(self, path: str) -> _Scope:
        folder, unknown = os.path.dirname(os.path.normpath(path)), []
        while self._searches and folder not in self._known:
            unknown.append(folder)
            if (parent := os.path.dirname(folder)) == folder:
                break
            folder = parent
        scope = self._known.get(folder, self._outermost)
        for folder in reversed(unknown):
            for file in (os.path.join(folder, name) for name in (_PROJECT_FILE, _OWN_FILE)):
                if os.path.isfile(file) and not scope.excludes(os.path.join(folder, "")):
                    scope = self._with_file(scope, file)
            self._known[folder] = scope
        return scope

    def _with_file(self, outer: _Scope, file: str) -> _Scope:
        is_project = os.path.basename(file) == _PROJECT_FILE
        table, prefix = _read(file, is_project)
        if table is None:
            return outer
        _validate(table, _KINDS, file, prefix)
        if problem := next(filter(None, map(ignore_problem, table.get("ignore", ()))), None):
            raise SettingsError(file, f"{prefix}ignore: {problem}")
        folder, exclusions = os.path.dirname(file), outer.exclusions
        for own, where in (
            (table, prefix),
            (table.get(self._command), f"{prefix}{self._command}."),
        ):
            exclusions += _exclusions((own or {}).get("exclude"), folder, file, f"{where}exclude")
        return _Scope((Settings() if is_project else outer.settings).updated(table), exclusions)


def ignore_problem(code: str) -> str | None:
    """Say why a code cannot be ignored, if it cannot."""
    if code in WARNING_CODES:
        return None
    if code in ERROR_CODES:
        return f"'{code}' is the code of an error, and only warnings can be ignored"
    hint = suggestion(code, WARNING_CODES) or f"; the codes are {', '.join(WARNING_CODES)}"
    return f"no warning has the code '{code}'{hint}"


def _read(file: str, is_project: bool) -> tuple[TomlTable | None, str]:
    """Return the table of settings, if there is one, and what comes before each key's name."""
    try:
        with open(file, "rb") as stream:
            data = stream.read()
        if is_project and b"llparse" not in data:
            return None, ""
        import tomllib

        document = tomllib.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise SettingsError(file, f"cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise SettingsError(file, f"this is not valid TOML: {error}") from None
    tools = document.get("tool")
    table = tools.get("llparse") if isinstance(tools, dict) else None
    if not is_project and (table is None or document.keys() & _KINDS):
        return document, ""
    if not isinstance(table, dict | None):
        raise SettingsError(file, "tool.llparse must be a table")
    return table, "tool.llparse."


def _validate(table: TomlTable, kinds: Mapping[str, _ValueKind], file: str, prefix: str) -> None:
    for key, value in table.items():
        if key not in kinds:
            hint = suggestion(key, kinds) or f"; it has {', '.join(kinds)}"
            if key in _KINDS:
                hint = "; that is set for all commands, above this table"
            where = f"[{prefix[:-1]}] has" if prefix else "there is"
            raise SettingsError(file, f"{where} no setting '{key}'{hint}")
        if not kinds[key].accepts(value):
            raise SettingsError(file, f"{prefix}{key} must be {kinds[key].words}, not {value!r}")
        if kinds[key] is _TABLE:
            _validate(value, _KINDS_FOR_ONE_COMMAND, file, f"{prefix}{key}.")


def _exclusions(
    patterns: Iterable[str] | None, folder: str, origin: str, key: str
) -> tuple[Exclusion, ...]:
    if not patterns:
        return ()
    from pathspec import GitIgnoreSpec

    root = os.path.join(os.path.abspath(folder), "")
    # Git matches nothing with "./" or the folder's whole path. Whoever writes one means "/".
    start = re.compile(rf"^(!?)(?:\./|{re.escape(root)})")
    spec = GitIgnoreSpec.from_lines([])
    for pattern in patterns:
        try:
            spec += GitIgnoreSpec.from_lines([start.sub(r"\1/", pattern)])
        except (ValueError, re.error) as error:
            message = f"{key} has the invalid pattern '{pattern}': {error}"
            raise SettingsError(origin, message) from None
    return (lambda path: spec.match_file(_below(root, path)),)


def _below(root: str, path: str) -> str:
    """Return a path from `root`, or else from the current folder, less any leading `..`."""
    if path.startswith(root):
        return path.removeprefix(root)
    folder = os.getcwd()
    while not path.startswith(os.path.join(folder, "")) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)
    return path.removeprefix(os.path.join(folder, ""))
