"""Passes that inline and outline all that they can, and the programs that they are tried on."""

from collections import Counter
from functools import cache
from pathlib import Path

import llparse
from llparse import ir
from tests import judge

HERE = Path(__file__).parent


@cache
def compiled(name, release, *options):
    return judge.run("clang", release, "-S", "-emit-llvm", *options, "-o-", HERE / name).decode()


def attempt(outcomes, change, *arguments):
    """A refusal must leave no trace, which the callers see in what LLVM says of the result."""
    try:
        change(*arguments)
    except llparse.EditError as error:
        outcomes[str(error).partition(": ")[2]] += 1
    else:
        outcomes["done"] += 1


def inline_all(module):
    outcomes = Counter()
    for function in module.functions:
        for call in function.instructions:
            callee = call.called_function if isinstance(call, ir.CallSite) else None
            if callee and not callee.is_declaration and len(function.blocks) < 400:
                attempt(outcomes, llparse.inline, call)
    return outcomes


def outline_all(module):
    """Outer loops go first, and the inner ones are then taken out of the new part."""
    outcomes, seen, functions = Counter(), set(), list(module.functions)
    for function in functions:  # The list grows.
        while loop := next((e for e in llparse.loops(function) if e.header not in seen), None):
            seen.add(loop.header)
            attempt(outcomes, llparse.outline, loop.blocks)
            if loop.header.function is not function:
                functions.append(loop.header.function)
    return outcomes
