import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.samples import BAD, GOOD, UNTIDY

NEEDS_18 = "define i32 @f(i32 %x) {\n  %y = or disjoint i32 %x, 1\n  ret i32 %y\n}\n"
DEBUG_WARNING = "!llvm.dbg.cu = !{!0}\n!0 = !{}\n"
INTRINSIC_WARNING = "declare void @llvm.nonsense()\n"


def failing(cli, *arguments):
    return sorted({each["path"] for each in json.loads(cli(*arguments, "--format=json").out)})


def piped(text, *arguments, **environment):
    command = [sys.executable, "-m", "llparse", *arguments]
    return subprocess.run(
        command, input=text, capture_output=True, text=True, env=os.environ | environment
    )


def test_how_nested_settings_combine(cli, files):
    files(
        {
            "llparse.toml": 'llvm = 17\nexclude = ["old.ll"]',
            "inherits/llparse.toml": 'lit = true\nexclude = ["!old.ll"]',
            "overrides/llparse.toml": "llvm = 18",
            "project/pyproject.toml": "[tool.llparse]",
            "both/pyproject.toml": "[tool.llparse]\nllvm = 18",
            "both/llparse.toml": "llvm = 16",
        }
    )
    for folder in ("inherits", "overrides", "project", "both"):
        files({f"{folder}/a.ll": NEEDS_18, f"{folder}/old.ll": BAD})
    assert failing(cli, "check", ".") == ["both/a.ll", "inherits/a.ll"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("llparse.toml", '[fmt]\nexclude = ["a.ll"]\n[check]\nexclude = ["b.ll"]'),
        ("pyproject.toml", '[tool.llparse]\nfmt.exclude = ["a.ll"]\ncheck.exclude = ["b.ll"]'),
    ],
)
def test_an_exclusion_for_one_command(cli, files, name, text):
    files({name: text, "a.ll": " " + BAD, "b.ll": " " + BAD})
    assert failing(cli, "check", "a.ll", "b.ll") == ["a.ll"]
    assert failing(cli, "fmt", "--check", ".") == ["b.ll"]
    assert failing(cli, "roundtrip", ".") == ["a.ll", "b.ll"]


def test_the_option_exclude_adds_to_the_settings(cli, files):
    files({"llparse.toml": 'exclude = ["a.ll"]'} | dict.fromkeys(["a.ll", "b.ll", "x/b.ll"], BAD))
    assert failing(cli, "check", "--exclude", "./b.ll", ".") == ["x/b.ll"]
    assert failing(cli, "check", "--exclude", Path("x").absolute(), ".") == ["b.ll"]


def test_config_takes_the_place_of_the_search(cli, files):
    files({"llparse.toml": "nonsense", "ci/own.toml": 'llvm = 17\nexclude = ["x/b.ll", "/c.ll"]'})
    files({"a.ll": NEEDS_18, "x/b.ll": BAD, "ci/c.ll": BAD})
    assert failing(cli, "check", "--config", "ci/own.toml", ".") == ["a.ll"]
    missing = cli("check", "--config", "none.toml", ".")
    assert (missing.status, "none.toml: cannot be read" in missing.err) == (2, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("keep_alignment = true", "no setting 'keep_alignment'; did you mean 'keep-alignment'?"),
        ("[fmt]\nexclud = []", "[fmt] has no setting 'exclud'; did you mean 'exclude'?"),
        ("[fmt]\nlit = true", "that is set for all commands"),
        ("[chek]", "did you mean 'check'?"),
        ("fmt = 1", "fmt must be a table"),
        ("lit = 1", "lit must be true or false, not 1"),
        ('ignore = ["invalid-debuginfo"]', "did you mean 'invalid-debug-info'?"),
        ('ignore = ["undefined-name"]', "only warnings can be ignored"),
    ],
)
def test_a_wrong_setting_is_an_error(cli, files, text, message):
    files({"llparse.toml": text, "a.ll": GOOD})
    done = cli("check", "a.ll")
    assert done.status == 2
    assert message in done.err


def test_ignore_and_strict(cli, files):
    files({"llparse.toml": "strict = true", "a.ll": DEBUG_WARNING + INTRINSIC_WARNING})
    done = cli("check", "a.ll")
    assert (done.status, done.out.count("warning:")) == (1, 2)
    assert "--ignore invalid-debug-info,unknown-intrinsic" in done.err
    assert cli("check", "--no-strict", "a.ll").status == 0

    files({"llparse.toml": 'strict = true\nignore = ["invalid-debug-info"]'})
    assert cli("check", "a.ll").out.count("warning:") == 1
    assert cli("check", "--ignore=unknown-intrinsic", "a.ll") == (0, "", "1 file: 1 clean\n")
    assert "did you mean 'unknown-intrinsic'?" in cli("check", "--ignore=unknown-intrinsics").err


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["check", "missing.ll"], "file-error"),
        (["check", "directive.ll"], "invalid-directive"),
        (["fmt", "--canonical", "commented.ll"], "would-lose-comment"),
        (["fmt", "--check", "commented.ll"], "unformatted"),
    ],
)
def test_the_commands_own_findings_have_codes(cli, files, arguments, code):
    files({"directive.ll": "; llparse: llvm", "commented.ll": UNTIDY})
    assert [each["code"] for each in json.loads(cli(*arguments, "--format=json").out)] == [code]


def test_ignored_warnings_do_not_crowd_out_another(cli, files):
    many = "".join(f"declare void @llvm.nonsense{number}()\n" for number in range(25))
    files({"a.ll": many + DEBUG_WARNING})
    assert cli("check", "--strict", "--ignore=unknown-intrinsic", "a.ll").status == 1


def test_quiet_shows_only_findings(cli, files):
    files({"a.ll": BAD, "b.ll": GOOD})
    assert cli("check", "-q", ".") == (1, cli("check", ".").out, "")


@pytest.mark.parametrize("command", ["check", "fmt", "roundtrip"])
def test_a_file_can_ask_to_be_skipped(cli, files, command):
    files({"a.ll": "no  IR\r\n  ; llparse: skip ; a template\r\n"})
    assert cli(command, "a.ll") == (0, "", "1 file: 1 skipped\n")


@pytest.mark.parametrize(
    "text",
    [
        'module asm "\n; llparse: skip\n"\n',
        "@g = global i8 0 ; llparse: skip\n",
        "; llparse: this once crashed\n",
    ],
)
def test_what_only_looks_like_a_directive(cli, files, text):
    files({"a.ll": text + BAD})
    [found] = json.loads(cli("check", "--format=json", "a.ll").out)
    assert found["code"] == "undefined-name"


def test_a_file_names_its_own_release(cli, files):
    files({"a.ll": "; llparse: llvm=18\n" + NEEDS_18, "b.ll": "; llparse: llvm = 17\n" + NEEDS_18})
    assert failing(cli, "check", "--llvm=16", ".") == failing(cli, "check", ".") == ["b.ll"]


@pytest.mark.parametrize(
    ("directive", "message"),
    [("skp", "1:12: error: unknown directive 'skp'; did you mean 'skip'?"), ("llvm=99", "from 7")],
)
def test_a_wrong_directive_is_an_error(cli, files, directive, message):
    files({"a.ll": f"; llparse: {directive}\n{GOOD}"})
    done = cli("check", "a.ll")
    assert (done.status, message in done.out) == (1, True)


def test_standard_input_takes_the_name_and_the_settings_of_a_file(files):
    files({"x/llparse.toml": 'llvm = 17\nexclude = ["old.ll"]'})
    assert piped(NEEDS_18, "check", "--stdin-filename=x/a.ll").stdout.startswith("x/a.ll:2:8:")
    assert piped(BAD, "check", "--stdin-filename=x/old.ll", "-").returncode == 0
    assert not Path("x/a.ll").exists()


@pytest.mark.parametrize(
    ("text", "option"),
    [
        (UNTIDY, "--exclude=a.ll"),
        ("; llparse: skip\n" + UNTIDY, "--quiet"),
        ("; RUN: not llvm-as %s\n@g =  ", "--lit"),
    ],
)
def test_an_editor_gets_back_the_text_that_fmt_leaves_alone(files, text, option):
    done = piped(text, "fmt", "--stdin-filename=a.ll", option, "-")
    assert (done.returncode, done.stdout) == (0, text)


def test_the_command_that_canonical_check_recommends_works(cli, files):
    files({"a.ll": "; mine\n" + GOOD, "b.ll": GOOD + "\n\n"})
    for name in ("a.ll", "b.ll"):
        _, *command = cli("fmt", "--canonical", "--check", name).out.split("'")[1].split()
        assert ("--drop-comments" in command) == (name == "a.ll")
        assert cli(*command, name).err == "1 file: 1 reformatted\n"


@pytest.mark.parametrize(
    ("words", "offer"),
    [
        ("llparse fmt --keep", "plain,--keep-alignment"),
        ("llparse check --ignore invalid", "plain,invalid-debug-info"),
        ("llparse check a", "file,a"),
    ],
)
def test_shell_completion(files, words, offer):
    last = str(words.count(" "))
    done = piped("", _LLPARSE_COMPLETE="bash_complete", COMP_WORDS=words, COMP_CWORD=last)
    assert done.stdout.split() == [offer]
