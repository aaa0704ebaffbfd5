"""Cut each function out of a module, complete it, and ask LLVM about the result.

`python -m tests.fragments.cutting` does that for all of corpus/.
"""

import sys

import llparse
from llparse.syntax.names import Names
from tests import corpus, judge


def functions_in(text):
    """Yield the text of each definition, with the line above it if that has its attributes."""
    names = Names(llparse.source.Source(text, "whole.ll"))
    for entry in names.entries:
        if entry.shape.kind == "definition":
            start = names.extent(entry)[0]
            comment = text.rfind("; Function Attrs:", entry.origin, start)
            start = start if comment < 0 else comment
        elif entry.shape.kind == "end_of_body":
            yield text[start : names.extent(entry)[1]]


def complete(fragment, release):
    module = llparse.parse(fragment, llvm=release, partial=True)
    assert [each for each in llparse.verify(module) if each.severity == "error"] == []
    judge.assemble(str(module), release)


def main():
    total = failed = 0
    for path in sorted(corpus.CORPUS.rglob("*.ll")):
        for fragment in functions_in(corpus.text_of(path)):
            total += 1
            try:
                complete(fragment, corpus.release_of(path))
            except (AssertionError, llparse.Error) as error:
                failed += 1
                print(f"{path.name}: {fragment[:200]}\n{error}\n")
    print(f"{total - failed} of {total} functions were completed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
