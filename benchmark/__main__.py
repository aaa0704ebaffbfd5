"""The benchmark: `python -m benchmark [SECTION...]`. docs/performance.md has the method."""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmark.sections import SECTIONS
from benchmark.stage import Stage


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmark", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--runs", type=int, default=5, help="how often to time each process")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        stage = Stage(Path(folder), options.runs)
        for name in options.sections or SECTIONS:
            print(f"\n{name}: {SECTIONS[name].__doc__}", flush=True)
            SECTIONS[name](stage)
    print(f"\nTargets missed: {len(stage.missed)}")
    return bool(stage.missed)


sys.exit(main())
