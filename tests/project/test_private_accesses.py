"""The features are written against the public names, as a user's pass would be."""

import re

from tests.corpus import ROOT

FOLDERS = ("transforms", "conversion", "upgrades", "fragments")
ACCESS = re.compile(r"(?<!self)\._[a-z]\w*")


def test_the_features_seldom_use_private_members():
    counts = {
        path.relative_to(ROOT).as_posix(): len(ACCESS.findall(path.read_text(encoding="utf-8")))
        for folder in FOLDERS
        for path in (ROOT / "llparse" / folder).rglob("*.py")
    }
    assert {name.split("/")[1] for name in counts} == set(FOLDERS)
    assert sum(counts.values()) <= 500, sorted(counts.items(), key=lambda pair: -pair[1])[:10]
