"""Finding the `.ll` files in a folder."""

from __future__ import annotations

import os
from collections.abc import Iterator


def walk(folder: str, *, obeys_git: bool = True) -> Iterator[str | OSError]:
    """Yield the files in order of their names, and an error for each folder that is unreadable.

    Hidden names, what git ignores, links to folders, pipes and devices are passed over. The folder
    itself is entered even if git ignores it. Without `obeys_git`, git ignores nothing.
    """
    from llparse.batch.ignoring import Ignored  # It needs pathlib, which is slow to import.

    # A folder comes with what is ignored in its parent, and a file with None.
    waiting: list[tuple[str, Ignored | None]] = [
        (folder, Ignored.above(folder) if obeys_git else Ignored())
    ]
    while waiting:
        path, outer = waiting.pop()
        if outer is None:
            yield path
            continue
        ignored = outer.within(path) if obeys_git else outer
        try:
            with os.scandir(path) as entries:
                found = [e for e in entries if _counts(e) and not ignored.covers(e)]
            found.sort(key=lambda entry: entry.name, reverse=True)
            waiting += [
                (e.path, ignored if e.is_dir(follow_symlinks=False) else None) for e in found
            ]
        except OSError as error:
            yield error


def _counts(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith("."):
        return False
    if entry.is_dir(follow_symlinks=False):
        return True
    # A broken link counts, so that it is reported.
    return entry.name.endswith(".ll") and (os.path.isfile(entry) or not os.path.exists(entry))
