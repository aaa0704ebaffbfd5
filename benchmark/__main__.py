"""The benchmark: `python -m benchmark [ROW...]`. docs/performance.md has the method."""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmark.sections import SECTIONS, TABLE
from benchmark.stage import Stage


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmark", description=__doc__)
    others = [name for name in SECTIONS if name not in TABLE]
    listed = f"by default {', '.join(TABLE)}; also {', '.join(others)}, or all"
    parser.add_argument("rows", nargs="*", metavar="ROW", help=listed)
    parser.add_argument("--runs", type=int, default=5, help="how often to time each process")
    parser.add_argument("--folder", type=Path, help="keep the inputs here for the next run")
    parser.add_argument(
        "--no-install", action="store_true", help="time this checkout with this Python"
    )
    options = parser.parse_args()
    names = list(SECTIONS) if options.rows == ["all"] else options.rows or TABLE
    if unknown := set(names) - set(SECTIONS):
        parser.error(f"no such row: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as temporary:
        folder = (options.folder or Path(temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        stage = Stage(folder, options.runs, installs=not options.no_install)
        for name in names:
            print(f"\n{name}: {SECTIONS[name].__doc__}", flush=True)
            SECTIONS[name](stage)
    print(f"\nTargets missed: {len(stage.missed)}")
    return bool(stage.missed)


sys.exit(main())
