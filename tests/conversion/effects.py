"""Whether an option of clang still changes the machine code after a conversion.

    python -m tests.conversion.effects [TEXT]

tries the lines of effects.txt whose triple or options have the text.
"""

import subprocess
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import llparse
from tests import judge

HERE = Path(__file__).parent
ROUTES = {22: (19, 14, 9), 14: (22, 10), 10: (22,)}


def options():
    """Yield the triple with its own options, the options to try, and whether they have a star."""
    target = ""
    for line in (HERE / "effects.txt").read_text().splitlines():
        if line.startswith(" "):
            yield target, line.strip(" *"), "* " in line
        else:
            target = line


@cache
def compiled(release, target, option):
    fixed = "-w -O2 -Xclang -disable-llvm-passes -S -emit-llvm -o - -x c -"
    words = f"--target={target} {fixed} {option}".split()
    return judge.run("clang", release, *words, stdin=(HERE / "effects.c").read_bytes()).decode()


@cache
def built(text, release):
    """Return the object file, and what opt and llc had to say."""
    code, said = text.encode(), b""
    model = "pic" if '"PIC Level"' in text else "static"
    for name, words in (("opt", "-O2"), ("llc", f"-filetype=obj -relocation-model={model}")):
        command = [judge.tool(name, release), *words.split(), "-disable-symbolication"]
        done = subprocess.run(command, input=code, capture_output=True, check=False)
        if done.returncode:
            raise judge.RefusedError(done.stderr.decode(errors="replace")[:200])
        code, said = done.stdout, said + done.stderr
    return code, said


@cache
def converted(text, source, release):
    module = llparse.parse(text, llvm=source)
    llparse.convert(module, llvm=release)
    return str(module)


def outcome(plain, special, source, release):
    try:
        after, said = built(converted(special, source, release), release)
        before, _ = built(converted(plain, source, release), release)
    except llparse.ConvertError as error:
        verdict = "refused" if release < source else "broken"
        return f"{verdict}: {error.diagnostics[0].message}"
    except judge.RefusedError as error:
        return f"broken: {error}"
    if said and not built(special, source)[1]:
        return f"broken: {said[:200]}"
    return "lost" if after == before else "kept"


def outcomes(target, option, routes=ROUTES):
    """Map each route on which the option matters to "kept", "refused", "lost" or "broken"."""
    found = {}
    for source, releases in routes.items():
        try:
            plain, special = (compiled(source, target, each) for each in ("", option))
            matters = built(plain, source)[0] != built(special, source)[0]
        except judge.RefusedError:  # This release lacks the option.
            continue
        for release in releases if matters else ():
            found[source, release] = outcome(plain, special, source, release)
    return found


def main(text=""):
    score = Counter()
    for target, option, _ in options():
        if text in f"{target} {option}":
            for route, result in outcomes(target, option).items():
                score[result.partition(":")[0]] += 1
                if result != "kept":
                    print(target.split()[0], option, route, result, flush=True)
    print(dict(score))


if __name__ == "__main__":
    main(*sys.argv[1:])
