"""The fenced blocks of README.md and docs/, and how to run them.

`llvm NAME` or `toml NAME` is a file for later blocks. `python` blocks share one namespace, and
print exactly the `text` block that follows. In `console`, each `$` line gives the lines below it.
"""

import contextlib
import io
import re
import subprocess
import sys
from pathlib import Path

from tests.corpus import CORPUS, ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.M | re.S)


def run_page(page):
    """Run the blocks in the current folder, and yield the namespace after each `python` one."""
    Path("corpus").symlink_to(CORPUS)
    namespace = {"__name__": "__main__"}
    for language, name, code, expected in _BLOCK.findall(page.read_text()):
        if name:
            Path(name).write_text(code)
        elif language == "console":
            _run_commands(code)
        elif language == "python":
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(compile(code, page.name, "exec"), namespace)
            assert printed.getvalue() == expected
            yield namespace


def python_in(page):
    """Return the `python` blocks of a page."""
    return [code for kind, _, code, _ in _BLOCK.findall(page.read_text()) if kind == "python"]


def _run_commands(transcript):
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", transcript, re.M):
        script = f'llparse() {{ "$0" -m llparse "$@"; }}; {command} 2>&1'
        done = subprocess.run(
            ["sh", "-c", script, sys.executable],
            stdout=subprocess.PIPE,
            text=True,
        )
        assert done.stdout == expected
