"""Lists of metadata nodes, put to LLVM without its verifier."""

import re

from tests import judge


def _module(nodes, roots):
    listed = ", ".join(f"!{index}" for index in range(roots))
    lines = [f"!{index} = {node}" for index, node in enumerate(nodes)]
    # With no "Debug Info Version" flag, llvm-dis does not verify either.
    return "\n".join([*lines, f"!roots = !{{{listed}}}"])


def accepted(node, release):
    return judge.accepts(_module([node], 0), release, "--disable-verify")


def reprinted(nodes, release, roots=None):
    """Return the text that llvm-dis gives to each root, and to each `!N`."""
    module = _module(nodes, len(nodes) if roots is None else roots)
    bitcode = judge.assemble(module, release, "--disable-verify")
    text = judge.disassemble(bitcode, release)
    numbered = dict(re.findall(r"^(!\d+) = (.*)", text, re.MULTILINE))
    listed = re.search(r"^!roots = !\{(.*)\}", text, re.MULTILINE)[1]
    found = re.findall(r"!\d+|!DIExpression\(.*?\)", listed)
    return [numbered.get(root, root) for root in found], numbered
