"""What git ignores, going by its patterns alone: a file that is tracked all the same counts too."""

from __future__ import annotations

import os
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# pathspec lets a folder's pattern match all that is in it, while git asks about each entry by
# itself: `!src/` brings back no file. So patterns and paths both end in a name that no file has.
_END = "/\0"


class _Patterns(NamedTuple):
    """One file of patterns, and the folder from which they count."""

    base: Path
    for_files: GitIgnoreSpec
    for_folders: GitIgnoreSpec


class Ignored(NamedTuple):
    """The patterns that hold in one folder, the weakest first."""

    folder: Path = Path()
    patterns: tuple[_Patterns, ...] = ()
    is_in_repository: bool = False

    @classmethod
    def above(cls, folder: str) -> Ignored:
        """Return what holds in a folder's parent."""
        ignored = cls()
        for parent in (real := Path(os.path.realpath(folder)), *real.parents):
            if _is_repository(parent):
                for each in reversed(real.parents[: len(real.parts) - len(parent.parts)]):
                    ignored = ignored.within(each)
                break
        return ignored

    def within(self, subfolder: str | Path) -> Ignored:
        """Return what holds one level down. A repository takes nothing from one around it."""
        folder = Path(os.path.realpath(subfolder))
        outer, files = self.patterns, [folder / ".gitignore"]
        if _is_repository(folder):
            outer, files = (), [_users_file(folder), _git_folder(folder) / "info/exclude", *files]
        elif not self.is_in_repository:
            return self
        own = (_compile(folder, text) for text in map(_read, files) if text)
        return Ignored(folder, (*outer, *own), is_in_repository=True)

    def covers(self, entry: os.DirEntry[str]) -> bool:
        """Return whether git ignores an entry of this folder."""
        for base, for_files, for_folders in reversed(self.patterns):
            spec = for_folders if entry.is_dir(follow_symlinks=False) else for_files
            path = "/".join((*self.folder.parts[len(base.parts) :], entry.name))
            if (verdict := spec.check_file(path + _END).include) is not None:
                return verdict
        return False


def _is_repository(folder: Path) -> bool:
    return os.path.exists(folder / ".git")


def _git_folder(root: Path) -> Path:
    """In a worktree or a submodule, `.git` is a file that says where the folder is."""
    folder = root / (_read(root / ".git").removeprefix("gitdir:").strip() or ".git")
    return folder / _read(folder / "commondir").strip()


def _users_file(root: Path) -> Path:
    """Git is asked, since its settings lie in several files, which may include others."""
    import subprocess

    with suppress(OSError, subprocess.CalledProcessError):
        command = ["git", "-C", str(root), "config", "--path", "--get", "core.excludesFile"]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
        return root / os.fsdecode(done.stdout).rstrip("\r\n")
    return Path(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"), "git/ignore")


def _read(path: Path) -> str:
    """A file that is missing or unreadable says nothing, as in git."""
    with suppress(OSError):
        if path.is_file():
            return path.read_text("utf-8-sig", "surrogateescape")
    return ""


def _compile(base: Path, text: str) -> _Patterns:
    from pathspec import GitIgnoreSpec

    for_files, for_folders = GitIgnoreSpec.from_lines([]), GitIgnoreSpec.from_lines([])
    for line in text.split("\n"):
        pattern = re.sub(r"(?<![\\ ]) +$|(?<=\\ ) +$", "", line.removeprefix("!"))
        name = pattern.removesuffix("/")
        if line.startswith("#") or not name.strip():
            continue
        lead = "!" * line.startswith("!") + "**/" * ("/" not in name)
        tail = "/*" * (name.rpartition("/")[2] == "**") + _END
        # Git passes over a malformed pattern in silence.
        with suppress(ValueError, re.error), warnings.catch_warnings(action="ignore"):
            compiled = GitIgnoreSpec.from_lines([lead + name + tail])
            for_folders += compiled
            if name == pattern:
                for_files += compiled
    return _Patterns(base, for_files, for_folders)
