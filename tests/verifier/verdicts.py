"""What each release's llvm-as says of the verifier's cases.

Asking every release about every case takes minutes, so `verdicts.txt` records the answers, by a
digest of the case. `python -m tests.verifier.verdicts` adds those for new or changed cases.
A case is given as its `texts`: its spelling for each release.
"""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path

from tests import judge

LETTERS = {"clean": ".", "warning": "w", "error": "E"}
_UNASKED = "?"
_RECORD = Path(__file__).with_suffix(".txt")
_RECORDED = dict(line.split() for line in _RECORD.read_text().splitlines())


def can_judge(text, release):
    """The tools of a release that comes only as a library skip summaries."""
    return "^0" not in text or shutil.which(f"opt-{release}")


def ask(text, release):
    command = [judge.tool("llvm-as", release), "-o", os.devnull]
    done = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
    return LETTERS["error" if done.returncode else "warning" if done.stderr else "clean"]


def _digest(texts):
    return hashlib.sha256("\0".join(texts.values()).encode()).hexdigest()[:12]


def verdicts(texts):
    """Return a letter for each release. Those that the record lacks are asked, if installed."""
    recorded = zip(judge.RELEASES, _RECORDED.get(_digest(texts), ""), strict=False)
    known = {release: letter for release, letter in recorded if letter != _UNASKED}
    lacking = (n for n in judge.INSTALLED if n not in known and can_judge(texts[n], n))
    return known | {release: ask(texts[release], release) for release in lacking}


def stale(cases, release):
    """Return the texts of which a release now says something else than the record.

    Each release is asked about a few cases of its own, and in the long profile about all.
    """
    asked = cases if judge.IS_EXHAUSTIVE else cases[release::60]
    pairs = ((texts[release], verdicts(texts).get(release)) for texts in asked)
    return [text for text, said in pairs if can_judge(text, release) and said != ask(text, release)]


if __name__ == "__main__":
    from tests.verifier import test_intrinsics, test_verify

    lines = {}
    for texts in (*test_verify.CASES.values(), *test_intrinsics.CASES.values()):
        said = verdicts(texts)
        lines[_digest(texts)] = "".join(said.get(n, _UNASKED) for n in judge.RELEASES)
    _RECORD.write_text("".join(f"{digest} {letters}\n" for digest, letters in lines.items()))
