"""Finding the `.ll` files in a folder."""

from __future__ import annotations

import os
from collections.abc import Iterator


def walk(folder: str) -> Iterator[str | OSError]:
    """Yield the files in order of their names, and an error for each folder that is unreadable.

    Hidden names, links to folders, pipes and devices are passed over.
    """
    waiting = [(folder, True)]
    while waiting:
        path, is_folder = waiting.pop()
        if not is_folder:
            yield path
            continue
        try:
            with os.scandir(path) as entries:
                found = [(e.path, e.is_dir(follow_symlinks=False)) for e in entries if _counts(e)]
        except OSError as error:
            yield error
        else:
            waiting += sorted(found, reverse=True)


def _counts(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith("."):
        return False
    if entry.is_dir(follow_symlinks=False):
        return True
    # A broken link counts, so that it is reported.
    return entry.name.endswith(".ll") and (os.path.isfile(entry) or not os.path.exists(entry))
