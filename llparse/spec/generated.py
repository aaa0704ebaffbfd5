"""What the readers of the generated tables of intrinsics and of targets share."""

import os
import zlib


def table_text(folder: str, name: str) -> str:
    """Return a table's text. A wheel has it packed, which takes a sixth of the space."""
    stem = os.path.join(folder, name)
    if os.path.exists(f"{stem}.txt"):
        with open(f"{stem}.txt", encoding="ascii") as file:
            return file.read()
    with open(f"{stem}.zlib", "rb") as packed:
        return zlib.decompress(packed.read()).decode("ascii")


def releases_in(spans: str) -> list[int]:
    """Return the releases that a text such as `7-9,12` stands for."""
    bounds = (span.partition("-") for span in spans.split(","))
    return [n for first, _, last in bounds for n in range(int(first), int(last or first) + 1)]
