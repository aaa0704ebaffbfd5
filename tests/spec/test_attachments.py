import re

import pytest

from llparse.spec.attachments import builtin_kinds
from llparse.spec.releases import NEWEST
from tests import judge


@pytest.mark.parametrize("release", judge.INSTALLED)
def test_kinds_have_the_numbers_that_llvm_writes(release):
    # The analyzer of any release can list the records of any bitcode.
    dump = judge.run("llvm-bcanalyzer", 22, "-dump", stdin=judge.assemble("", release)).decode()
    written = {}
    for record in re.findall(r"<KIND (.*?)/>", dump):
        number, *letters = map(int, re.findall(r"op\d+=(\d+)", record))
        written[bytes(letters).decode()] = number
    assert builtin_kinds(release) == written


@pytest.mark.parametrize("release", judge.INSTALLED)
def test_attachments_print_by_number_then_by_first_mention(release):
    written = ["custom", *reversed(builtin_kinds(NEWEST))]
    # These three need nodes of their own class.
    written = [kind for kind in written if kind not in ("dbg", "tbaa", "DIAssignID")]
    attachments = ", ".join(f"!{kind} !0" for kind in written)
    text = f"define void @f() {{\n  ret void, {attachments}\n}}\n!0 = distinct !{{!0, i8 0}}\n"
    printed = judge.disassemble(judge.assemble(text, release, "-disable-verify"), release)
    kinds = builtin_kinds(release)
    expected = sorted(written, key=lambda kind: kinds.get(kind, len(kinds)))
    assert re.findall(r", !(\S+) !0", printed) == expected
