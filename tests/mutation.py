"""Damaged copies of the corpus. `python -m tests.mutation SECONDS` compares with llvm-as."""

import random
import subprocess
import sys
import time
from collections import Counter

import llparse
from llparse.source import encode
from llparse.syntax.parser import shared_parser
from tests import corpus

FILES = [path for path in corpus.WRITTEN + corpus.COMPILED if path.stat().st_size < 12_000]


def mutated(text, dice):
    """Delete, swap, replace or insert a token or a byte, or cut the text short."""
    tokens = list(shared_parser().tokens(text, 0, len(text)))[:-1]
    at = dice.randrange(len(tokens) - 1)
    token, following, other = tokens[at], tokens[at + 1], dice.choice(tokens)
    alike = dice.choice([each for each in tokens if each.kind == token.kind])
    before, after = text[: token.start], text[token.end :]
    offset = dice.randrange(token.start, token.end)
    byte = bytes([dice.randrange(256)]).decode("utf-8", "surrogateescape")
    return dice.choice(
        [
            before + after,
            f"{before}{following.text} {token.text}{text[following.end :]}",
            f"{before}{other.text} {token.text}{after}",
            before + other.text + after,
            before + alike.text + after,
            before + alike.text + after,
            text[:offset] + byte + text[offset:],
            text[:offset] + text[offset + 1 :],
            text[:offset],
        ]
    )


def errors_in(text, release):
    """Whatever loads must also print in each style."""
    try:
        module = llparse.parse(text, llvm=release)
    except llparse.ParseError as error:
        return error.diagnostics
    errors = [each for each in llparse.verify(module) if each.severity == "error"]
    assert llparse.unparse(module) == text
    llparse.unparse(module, "tidy")
    if not errors:
        llparse.unparse(module, "canonical")
    return errors


def compare_with_llvm(seconds):
    counts, end = Counter(), time.monotonic() + seconds
    while time.monotonic() < end:
        dice = random.Random(seed := random.getrandbits(32))
        path = dice.choice(FILES)
        release, text = corpus.release_of(path), mutated(corpus.text_of(path), dice)
        command = [f"llvm-as-{release}", "--disable-output"]
        theirs = subprocess.run(command, input=encode(text), capture_output=True, check=False)
        ours = errors_in(text, release)
        verdict = (
            "agreed" if bool(ours) == bool(theirs.returncode) else "false" if ours else "missed"
        )
        counts[verdict] += 1
        if verdict != "agreed":
            reason = (
                f"{ours[0]}\n{ours[0].excerpt}" if ours else theirs.stderr.decode(errors="replace")
            )
            print(verdict, path.name, seed, ascii(reason[:300]), flush=True)
    print(dict(counts))


if __name__ == "__main__":
    compare_with_llvm(float(sys.argv[1]))
