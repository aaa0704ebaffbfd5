"""The hooks, installed by the real pre-commit from a git repository of this checkout."""

import os
import shutil
import subprocess
import sys

import pytest

from tests import judge
from tests.cli.samples import BAD, GOOD, TIDIED, UNTIDY
from tests.corpus import ROOT

SHIPPED = ("pyproject.toml", "README.md", "hatch_build.py", ".pre-commit-hooks.yaml")
HOOKS = ("llparse-check", "llparse-fmt", "llparse-roundtrip")


def commit_all(folder):
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init", "-q"), ("add", "."), ("commit", "-qm", "All"), ("tag", "v0")):
        subprocess.run([judge.tool("git"), *identity, *step], cwd=folder, check=True)


@pytest.fixture
def repository(tmp_path):
    """The working tree need not be committed, nor a repository at all."""
    folder = tmp_path / "llparse"
    for name in ("llparse", "grammar"):
        generated = shutil.ignore_patterns("__pycache__", "tables.json")
        shutil.copytree(ROOT / name, folder / name, ignore=generated)
    for name in SHIPPED:
        shutil.copy(ROOT / name, folder)
    commit_all(folder)
    return folder


def test_the_hooks_pass_fix_and_fail(repository, tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    hooks = ", ".join(f"{{id: {name}}}" for name in HOOKS)
    config = f"repos: [{{repo: '{repository}', rev: v0, hooks: [{hooks}]}}]\n"
    contents = {".pre-commit-config.yaml": config, "good.ll": GOOD, "bad.ll": BAD}
    for name, text in (contents | {"untidy.ll": UNTIDY, "other.txt": BAD}).items():
        (project / name).write_text(text)
    commit_all(project)

    def run(*names):
        command = [sys.executable, "-m", "pre_commit", "run", "--files", *names]
        environment = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "cache")}
        return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)

    clean = run("good.ll", "other.txt")
    assert (clean.returncode, clean.stdout.count("Passed")) == (0, 3), clean.stdout
    assert run("untidy.ll").returncode == 1
    assert (project / "untidy.ll").read_text() == TIDIED
    refused = run("bad.ll")
    assert refused.stdout.count("Failed") == 2
    assert "bad.ll:2:11: error: use of undefined value '%b'" in refused.stdout


@pytest.mark.skipif(not judge.IS_EXHAUSTIVE, reason="long profile: the hooks install a clone too")
def test_pip_installs_from_a_git_url(repository, tmp_path):
    site = tmp_path / "site"
    install = ("install", "-q", "--no-deps", "--target", site, f"git+{repository.as_uri()}")
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    code = "import llparse; print(llparse.__file__, llparse.parse('@g=global i8 0').globals['g'])"
    shown = subprocess.check_output([sys.executable, "-c", code], cwd=site, text=True)
    assert shown == f"{site / 'llparse' / '__init__.py'} @g = global i8 0\n"


def test_the_set_up_in_the_readme_works_as_it_is_pasted(tmp_path):
    config = (ROOT / "README.md").read_text().split("yaml .pre-commit-config.yaml\n")[1]
    (tmp_path / ".pre-commit-config.yaml").write_text(config.split("```")[0])
    for name, text in {"bad.ll": BAD, "untidy.ll": UNTIDY}.items():
        (tmp_path / name).write_text(text)
    commit_all(tmp_path)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    environment = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "cache"), "PATH": path}
    command = [sys.executable, "-m", "pre_commit", "run", "--all-files"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert "bad.ll:2:11: error: use of undefined value '%b'" in done.stdout
    assert (tmp_path / "untidy.ll").read_text() == TIDIED
