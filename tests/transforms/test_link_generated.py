"""Random pairs of modules, linked by llparse and by llvm-link."""

import os
import random
import re
import subprocess

import pytest

import llparse
from tests import judge

PAIRS = 1000 if os.environ.get("HYPOTHESIS_PROFILE") == "long" else 25

NAMES = ("a", "b", "c", "d")
LINKAGES = (
    *("", "weak", "weak", "weak_odr", "linkonce", "linkonce_odr", "linkonce_odr"),
    *("internal", "private", "available_externally", "common", "external", "extern_weak"),
)
SELECTIONS = ("any", "any", "any", "largest", "largest", "nodeduplicate", "samesize", "exactmatch")
TARGETS = (
    ("x86_64-apple-macosx10.9.0", "x86_64-apple-macosx10.15.0", "x86_64-apple-macos11", ""),
    ("arm64-apple-ios14.0", "aarch64-apple-ios15.1-simulator", "arm64-apple-macosx14.0"),
    ("armv7-unknown-linux-gnueabi", "thumbv7-unknown-linux-gnueabi", "thumbv6m-unknown-none-eabi"),
    ("aarch64-unknown-linux-android21", "aarch64-unknown-linux-android30", "aarch64-pc-linux-gnu"),
    ("i386-pc-linux-gnu", "i686-pc-linux-gnu", "i686-pc-linux-musl", ""),
    ("nvptx64-nvidia-cuda", "nvptx64-nvidia-gpulibs"),
)
LAYOUTS = ("", "e", "e-p:64:64", "e-p:32:32", "E-m:e", "m:e-E", "e-n8:16", "e-i64:64")
STRUCTS = ("{ i8 }", "{ i8, i32 }", "<{ i8, i32 }>")


class Writer:
    """Writes one module. Those of a pair share a theme, so that they often meet on one point."""

    def __init__(self, rng, theme, release, is_first):
        self.rng, self.theme, self.release, self.is_first = rng, theme, release, is_first
        self.side = 1 if is_first else 2
        self.types, self.lines, self.comdats, self.definitions = {}, [], {}, []

    def maybe(self, chance, *words):
        return self.rng.choice(words) if self.rng.random() < chance else ""

    def usual(self, key, choices, chance=0.85):
        """Choose, and mostly the same as the other module does."""
        choice = self.rng.choice(choices)
        return self.theme.setdefault(key, choice) if self.rng.random() < chance else choice

    def pointer(self, type="i16"):
        """No global starts with an `i16`, so LLVM 14 folds no cast into a `getelementptr`."""
        return f"{type}*" if self.release == 14 else "ptr"

    def address(self, name, type="i16"):
        if self.release > 14 or self.types[name] == type:
            return f"{self.pointer(type)} @{name}"
        return f"{type}* bitcast ({self.types[name]}* @{name} to {type}*)"

    def qualifiers(self, linkage, is_data):
        words = [linkage, self.maybe(0.15, "dso_local")]
        if linkage not in ("internal", "private"):
            is_external = linkage in ("external", "extern_weak", "available_externally")
            storage = "dllimport" if is_external and not words[1] else "dllexport"
            words.append(self.maybe(0.3, "hidden", "protected", storage))
        return " ".join([*words, self.maybe(0.08 * is_data, "thread_local")])

    def unnamed_addr(self):
        return self.maybe(0.4, "unnamed_addr", "local_unnamed_addr")

    def comdat(self, name, linkage):
        # From LLVM 18 on, we differ on purpose over private members: see docs/link.md.
        if linkage in ("external", "extern_weak", "available_externally", "common", "private"):
            return ""
        key = self.usual(("comdat", name), ("", name, name, "a"))
        if key and key not in self.comdats:
            self.comdats[key] = self.usual(("selection", key), SELECTIONS)
        return key and f"comdat(${key})"

    def variable(self, name, linkage):
        number = self.rng.choice((0, self.side, 7))
        type, value = self.rng.choice(
            (
                *[("i8", number), ("i32", number), ("i32", number), ("%s", "zeroinitializer")],
                ("[2 x i8]", f"[i8 0, i8 {number}]" if self.maybe(0.7, "y") else "zeroinitializer"),
                (self.pointer(), self.some_address().split(" ", 1)[1]),
            )
        )
        value = {"external": "", "extern_weak": "", "common": "zeroinitializer"}.get(linkage, value)
        kind = self.maybe(0.3 * (linkage != "common"), "constant") or "global"
        head = f"{self.qualifiers(linkage, True)} {self.unnamed_addr()} {kind} {type} {value}"
        tail = (f'section "{name}{self.side}"', self.comdat(name, linkage))
        align = self.maybe(0.5, "align 1", "align 4", "align 16")
        self.lines.append(", ".join(filter(None, (f"@{name} = {head}", *tail, align))))
        return type

    def function(self, name, linkage):
        linkage = linkage.replace("common", "weak")
        type = self.pointer("void ()")
        head = f"{self.qualifiers(linkage, False)} {type} @{name}() {self.unnamed_addr()}"
        if linkage in ("external", "extern_weak"):
            self.lines.append(f"declare {head}")
        else:
            self.lines.append(
                f'define {head} section "{name}{self.side}" {self.comdat(name, linkage)} {{\n'
                f"  ret {self.some_address('void ()')}\n}}"
            )
        return f"{type} ()"

    def indirect(self, kind, name, linkage):
        if linkage in ("external", "extern_weak", "available_externally", "common"):
            linkage = ""
        target = self.rng.choice(self.definitions)
        kind = kind if self.types[target].endswith(("* ()", "ptr ()")) else "alias"
        type = "void ()" if kind == "ifunc" else self.types[target]
        address = self.address(target, self.types[target])
        if kind == "alias" and "(" not in type and self.release > 14 and self.maybe(0.2, "y"):
            address = f"getelementptr (i8, {address}, i64 1)"
        head = f"{self.qualifiers(linkage, False)} {self.unnamed_addr() * (kind == 'alias')}"
        if kind == "ifunc":  # not every release checks the DLL storage of an ifunc
            head = head.replace("dllexport", "")
        self.lines.append(
            f'@{name} = {head} {kind} {type}, {address}, partition "{name}{self.side}"'
        )
        return type

    def some_address(self, type="i16"):
        name = self.rng.choice([None, *self.types])
        return self.address(name, type) if name else f"{self.pointer(type)} null"

    def symbols(self):
        for name in self.usual("order", [self.rng.sample(NAMES, 4), NAMES]):
            if self.maybe(0.2, "absent"):
                continue
            kinds = ("variable",) * 4 + ("function",) * 2 + ("alias",) * 3
            kind = self.usual(("kind", name), kinds, 0.7)
            linkage = self.usual(("linkage", name), LINKAGES, 0.3)
            if kind == "alias" and self.definitions:
                kind = self.maybe(0.5, "ifunc") or kind
                self.types[name] = self.indirect(kind, name, linkage)
            else:
                write = self.function if kind == "function" else self.variable
                self.types[name] = write(name, linkage)
            if linkage not in ("external", "extern_weak", "available_externally"):
                self.definitions.append(name)
        # llvm-link drops what its first file does not use, and we keep it.
        for name in self.types:
            if self.is_first or self.maybe(0.5, "used"):
                self.lines.append(f"@use_{name}{self.side} = global {self.address(name)}")

    def arrays(self):
        if self.usual("has list", (0, 0, 1)):
            words = self.usual("words", ("", "hidden", "unnamed_addr", "local_unnamed_addr"), 0.9)
            kind = self.usual("list kind", ("global", "constant"), 0.95)
            tail = self.usual("list tail", ("", ", align 8", ', section "s"'), 0.95)
            entries = [self.some_address() for _ in range(self.rng.randrange(3))]
            if self.usual("numbers", (0, 0, 1), 0.95):
                element, entries = "i8", [f"i8 {self.side}"] * len(entries)
            else:
                element = self.pointer()
            type = f"[{len(entries)} x {element}]"
            if self.maybe(0.15, "declared"):
                self.lines.append(f"@list = external {kind} {type}")
            else:
                local = self.maybe(0.2, "dso_local")
                value = f"[{', '.join(entries)}]" if entries else "zeroinitializer"
                self.lines.append(f"@list = appending {local} {words} {kind} {type} {value}{tail}")
            self.types["list"] = type
            self.lines.append(f"@use_list{self.side} = global {self.address('list')}")
            del self.types["list"]
        if self.usual("has structors", (0, 0, 1)):
            run, key = f"run{self.side}", self.pointer("i8")
            type = f"{{ i32, {self.pointer('void ()')}, {key} }}"
            names = self.definitions if self.is_first else self.types
            if self.release == 14:  # it would fold the cast of an aggregate to `i8*`
                names = [each for each in names if self.types[each][0] not in "[%"]
            keys = self.rng.choices([f"{key} null", *(self.address(n, "i8") for n in names)], k=2)
            entries = (f"{type} {{ i32 1, {self.pointer('void ()')} @{run}, {k} }}" for k in keys)
            name = self.usual("structors", ("llvm.global_ctors", "llvm.global_dtors"))
            self.lines.append(f"@{name} = appending global [2 x {type}] [{', '.join(entries)}]")
            self.lines.append(f'define internal void @{run}() section "{run}" {{\n  ret void\n}}')

    def metadata(self):
        flags = []
        for name in ("f", "g", "PIC Level"):
            if self.usual(("has flag", name), (0, 0, 1), 0.7):
                behaviors = (1, 7) if " " in name else (1, 2, 2, 4, 5, 6, 7, 8)
                behavior = self.usual(("behavior", name), behaviors, 0.8)
                value = f"i32 {self.usual(('value', name), (0, 1, 2), 0.6)}"
                value = f"!{{{value}, i32 5}}" if behavior in (5, 6) else value
                flags.append(f'i32 {behavior}, !"{name}", {value}')
                if self.maybe(0.15, "required"):
                    flags.append(f'i32 3, !"r{self.side}", !{{!"{name}", {value}}}')
        nodes = [f'!"{self.rng.choice("xy")}"', self.some_address()]
        lists = {"llvm.module.flags": flags, "notes": nodes * self.usual("notes", (0, 1))}
        first = 0
        for name, nodes in lists.items():
            if nodes:
                numbers = range(first, first := first + len(nodes))
                self.lines.append(f"!{name} = !{{{', '.join(f'!{n}' for n in numbers)}}}")
                self.lines += (f"!{n} = !{{{x}}}" for n, x in zip(numbers, nodes, strict=True))

    def headers(self):
        lines = []
        # Never both: LLVM rewrites a layout to suit the triple as it reads a file.
        if self.usual("has triple", (0, 1), 1):
            triple = self.rng.choice(self.usual("family", TARGETS, 0.9))
            lines.append(f'target triple = "{triple}"')
        else:
            lines.append(f'target datalayout = "{self.usual("layout", LAYOUTS, 0.5)}"')
        lines.append(self.maybe(0.3, f'module asm "side{self.side}"'))
        return [*lines, f"%s = type {self.usual('struct', STRUCTS, 0.6)}"]

    def text(self):
        self.symbols()
        self.arrays()
        self.metadata()
        comdats = (f"${name} = comdat {kind}" for name, kind in self.comdats.items())
        return "\n".join([*self.headers(), *comdats, *self.lines, ""])


def pair(seed, release):
    rng, theme, texts = random.Random(f"{release} {seed}"), {}, []
    while len(texts) < 2:
        text = Writer(rng, theme, release, is_first=not texts).text()
        if not llparse.verify(llparse.parse(text, llvm=release)):
            texts.append(text)
    return texts


def outline(text):
    """Return the statements in no order, without the names of locals, structs and nodes."""
    parts = dict(re.findall(r"^([!%][\w.]+) = (?:type |distinct )?([!<]?\{.*)", text, re.M))
    parts = {name: body for name, body in parts.items() if not re.match(r"![a-z]", name)}
    text = re.sub(r"^(![0-9]|%|;|source_filename).*", "", text, flags=re.M)
    for _ in range(3):
        text = re.sub(r"[!%][\w.]+", lambda m: parts.get(m[0], m[0]), text)
    # LLVM 14 leaves a meaningless DLL storage class on the globals that it makes local.
    text = re.sub(r"(internal|private) dll..port", r"\1", text)
    statements = re.findall(r"^define .*?^\}|^\S[^\n]*", text, re.M | re.S)
    labels = {}
    for at, statement in enumerate(statements):
        if name := re.search(r"@([\w.]+)", statement):
            statements[at] = re.sub(r"(?<!= )comdat(?!\()", f"comdat(${name[1]})", statement)
            if local := re.search(r"\b(internal|private)\b", statement):
                mark = re.search(r'(?:section|partition) "(\w+)"', statement)
                labels[name[0]] = f"@{local[0]}.{mark[1] if mark else name[1]}"
    asm = [each for each in statements if each.startswith("module asm")]
    # llvm-link also tells the assembler which instruction set its first file is in.
    if 'module asm "side1"' in asm:
        asm = asm[asm.index('module asm "side1"') :]
    named = (re.sub(r"@[\w.]+", lambda m: labels.get(m[0], m[0]), each) for each in statements)
    return sorted(each for each in named if not each.startswith("module asm")) + asm


def compare(first, second, release, folder, **options):
    """Fail unless llparse does what llvm-link does. Return whether the two were linked."""
    (folder / "a.ll").write_text(first)
    (folder / "b.ll").write_text(second)
    command = [judge.tool("llvm-link", release), "-S", "a.ll", "b.ll"]
    if options.get("override"):  # The other options do not apply to the first overriding file.
        (folder / "empty.ll").write_text("".join(re.findall(r"^target .*\n", first, re.M)))
        command[-1:] = ["--override=empty.ll", "--override=b.ll"]
    command += [f"--{name.replace('_', '-')}" for name in options if name != "override"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    module, other = (llparse.parse(each, llvm=release) for each in (first, second))
    if done.returncode or "error" in done.stderr:
        with pytest.raises(llparse.LinkError):
            llparse.link(module, other, **options)
        assert llparse.unparse(module) == first
        return False
    warnings = llparse.link(module, other, **options)
    assert llparse.unparse(other) == second
    assert outline(judge.reprint(llparse.unparse(module), release)) == outline(done.stdout)
    assert len(warnings) == done.stderr.count("warning:"), (warnings, done.stderr)
    return True


def options_for(seed):
    """Go through the seven combinations of options."""
    names = ("only_needed", "internalize", "override")
    return {name: True for bit, name in enumerate(names) if seed % 7 + 1 >> bit & 1}


@pytest.mark.parametrize("has_options", [False, True])
@pytest.mark.parametrize("release", [14, 19, 22])
def test_random_pairs_link_as_in_llvm(release, has_options, tmp_path):
    linked = 0
    for seed in range(PAIRS):
        first, second = pair(seed, release)
        options = options_for(seed) if has_options else {}
        if options.get("override") and re.search(r"(internal|private) (?!void @run)", second):
            options.pop("internalize", None)  # llvm-link would hide the namesakes of these locals.
        try:
            linked += compare(first, second, release, tmp_path, **options)
        except BaseException as error:
            error.add_note(f"seed {seed}, {options}:\n{first}\n; ---- and\n{second}")
            raise
    assert PAIRS / 4 < linked < PAIRS


@pytest.mark.parametrize("release", [19, 22])
def test_libdevice_gives_a_warning_as_in_llvm(release, tmp_path):
    texts = (f'target triple = "{triple}"\n' for triple in TARGETS[-1])
    assert compare(*texts, release, tmp_path)
