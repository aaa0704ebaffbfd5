"""Random edits of programs that are then optimized, built and run. They must print the same.

`python -m tests.transforms.behaviour COUNT [FIRST_SEED]` tries more seeds than the tests do.
"""

import random
import subprocess
import sys
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path

import llparse
from llparse import ir
from tests import judge
from tests.transforms.sweeps import attempt, compiled

PROGRAMS = ("exceptions.cpp", "program.c", "exceptions.cpp", "program.cpp")
RELEASES = (22, 14, 19)


def definitions(module):
    return [function for function in module.functions if not function.is_declaration]


def direct_calls(function):
    users = function.users
    return [user for user in users if isinstance(user, ir.CallSite) and user.callee is function]


def outline(module, dice, outcomes):
    """Take out a block, or all that it dominates, and then maybe a piece of that again."""
    functions = definitions(module)
    most = 2 * len(functions)
    for function in functions:  # The list grows.
        for _ in range(min(3, len(function.blocks) - 1)):
            blocks, tree = [dice.choice(function.blocks[:])], llparse.dominators(function)
            if dice.random() < 0.7:
                for block in blocks:
                    blocks += tree.children(block)
            attempt(outcomes, llparse.outline, blocks)
            if blocks[0].function is not function and len(functions) < most and dice.random() < 0.3:
                functions.append(blocks[0].function)


def inline(module, dice, outcomes):
    for function in definitions(module):
        for call in direct_calls(function):
            if dice.random() < 0.6 and len(call.function.blocks) < 200:
                attempt(outcomes, llparse.inline, call)


def shuffle_parameters(module, dice, outcomes):
    for function in definitions(module):
        if function.linkage == "internal":
            params = dice.sample([*function.params, ir.IntType(16)], len(function.params) + 1)
            attempt(outcomes, llparse.change_signature, function, params, lambda call: [3])


def move_bodies(module, dice, outcomes):
    """Give each body to a new function with another convention, and call that instead."""
    build = llparse.Builder(module)
    for function in definitions(module):
        if function.linkage == "internal" and direct_calls(function) == function.users:
            name, types = module.unique_name("moved"), [param.type for param in function.params]
            header = "fastcc %result @it(%types)"
            new = build.declare(header, result=function.return_type, it=name, types=types)
            if new.value_type is function.value_type:
                attempt(outcomes, new.take_body, function)
            if function.is_declaration:
                function.replace_all_uses_with(new)


EDITS = (outline, outline, outline, inline, shuffle_parameters, move_bodies)


@cache
def output_of(text, release):
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "program")
        judge.run("clang++", release, "-O2", "-xir", "-", "-o", program, stdin=text.encode())
        done = subprocess.run([program], capture_output=True, timeout=10, check=False)
    return done.returncode, done.stdout


def try_seed(seed):
    """Return what became of the edits, and raise AssertionError if the program has changed."""
    dice, outcomes = random.Random(seed), Counter()
    name, release = PROGRAMS[seed % len(PROGRAMS)], RELEASES[seed % len(RELEASES)]
    level = dice.choice([("-O1", "-Xclang", "-disable-llvm-passes"), ("-O1",), ("-O1", "-g")])
    text = compiled(name, release, "-w", *level)
    module = llparse.parse(text, llvm=release)
    for edit in (outline, *dice.choices(EDITS, k=2)):
        edit(module, dice, outcomes)
    assert not (found := llparse.verify(module)), f"seed {seed}: {found[0]}"
    assert output_of(str(module), release) == output_of(text, release), f"seed {seed}"
    return outcomes


if __name__ == "__main__":
    count, first = (*map(int, sys.argv[1:]), 0)[:2]
    total = sum(map(try_seed, range(first, first + count)), Counter())
    print(f"{count} programs print the same: {total.pop('done')} edits, {total.total()} refusals")
