"""What the benchmark times, each in a process of its own: `python jobs.py JOB ARGUMENT...`."""

import sys


def canonical(path, output):
    import llparse

    llparse.save(llparse.load(path), output, style="canonical")


def walk(path):
    import llparse

    _visit(llparse.load(path, lazy=True))


def flag(path, output):
    import llparse

    module = llparse.load(path, lazy=True)
    module.flags.set("answer", 42)
    llparse.save(module, output)


def check_and_print(path):
    import llparse

    if not llparse.check_file(path):
        llparse.unparse(llparse.load(path), "canonical")


def parse_tree(path):
    import llparse

    with open(path) as file:
        llparse.parse_tree(file.read())


def lark_tree(path):
    from importlib.resources import files

    import lark

    grammar = files("llparse") / "grammar/llvm.lark"
    if not grammar.is_file():  # A checkout has it beside the package.
        grammar = files("llparse").parent / "grammar/llvm.lark"
    parser = lark.Lark.open(grammar, parser="lalr", keep_all_tokens=True, maybe_placeholders=False)
    with open(path) as file:
        parser.parse(file.read())


def drop_one_flag(path, output):
    """Write a copy in which one instruction, about halfway through the code, has lost its `nsw`."""
    from pathlib import Path

    pieces = Path(path).read_text().split(" = add nsw ")
    half = len(pieces) // 2
    halves = (" = add nsw ".join(each) for each in (pieces[:half], pieces[half:]))
    Path(output).write_text(" = add ".join(halves))


def renumber(path, output):
    """Like `drop_one_flag`, and add one to the number of each node, as a new first node would."""
    import re
    from pathlib import Path

    drop_one_flag(path, output)
    text = Path(output).read_text()
    text = re.sub(r'"[^"]*"|!([0-9]+)', lambda m: f"!{int(m[1]) + 1}" if m[1] else m[0], text)
    Path(output).write_text(text)


def split(folder, count, *paths):
    """Write each function of some modules to a file of its own, without debug info."""
    import itertools
    import os

    import llparse

    os.makedirs(folder, exist_ok=True)
    modules = list(map(llparse.load, paths))
    for module in modules:
        llparse.strip_debug_info(module)
    functions = [each for module in modules for each in module.functions if each.blocks]
    for at, each in zip(range(int(count)), itertools.cycle(functions)):
        llparse.save(llparse.extract(each.module, [each.name]), f"{folder}/{at}.ll")


def multiply(path, count, output, nodes="unequal"):
    """Join copies of a module that share no definition. As from a compiler, no nodes are equal,
    unless that is asked for.
    """
    import llparse

    joined = llparse.Module()
    for copy in range(int(count)):
        module = llparse.load(path)
        for entity in (*module.symbols, *module.comdats):
            if not entity.name.startswith("llvm."):
                entity.name += f".copy{copy}"
        for file in module.nodes(llparse.ir.DIFile):
            file.directory += f"/{copy}" * (nodes == "unequal")
        llparse.link(joined, module)
    llparse.save(joined, output, style="preserve" if nodes == "equal" else "canonical")


def llvmlite_print(path, output):
    with open(output, "w") as file:
        file.write(str(_llvmlite_module(path)))


def llvmlite_walk(path):
    _visit(_llvmlite_module(path))


def _llvmlite_module(path):
    from llvmlite import binding

    with open(path) as file:
        return binding.parse_assembly(file.read())


def _visit(module):
    """The two libraries happen to use the same names."""
    last = None
    for function in module.functions:
        for block in function.blocks:
            for instruction in block.instructions:
                last = instruction.opcode
                for operand in instruction.operands:
                    last = operand.type
    assert last is not None


def build(count):
    """Build functions of 400 instructions as a front end would, and print them."""
    import llparse

    module = llparse.Module(llvm=19)
    build = llparse.Builder(module)
    callee = build.declare("i32 @callee(i32, i32)")
    for number in range(int(count) // 400):
        function = build.add("declare i32 @it(i32 %x, ptr %p)", it=f"f{number}")
        value, pointer = function.params
        place = build.at_end(function.add_block("entry"))
        for at in range(80):
            loaded = place.add("load i32, %p", p=pointer)
            total = place.add("add %a, %b", a=value, b=loaded)
            scaled = place.add("mul %a, %n", a=total, n=at)
            value = place.add("call %f(%args)", f=callee, args=[scaled, total])
            place.add("store %v, %p", v=value, p=pointer)
        place.add("ret %v", v=value)
    str(module)


def llvmlite_build(count):
    from llvmlite import ir

    module, i32 = ir.Module(), ir.IntType(32)
    callee = ir.Function(module, ir.FunctionType(i32, [i32, i32]), "callee")
    for number in range(int(count) // 400):
        function = ir.Function(module, ir.FunctionType(i32, [i32, i32.as_pointer()]), f"f{number}")
        value, pointer = function.args
        place = ir.IRBuilder(function.append_basic_block("entry"))
        for at in range(80):
            total = place.add(value, place.load(pointer))
            value = place.call(callee, [place.mul(total, i32(at)), total])
            place.store(value, pointer)
        place.ret(value)
    str(module)


def edit(kind, count):
    """Make `count` edits of one kind in a function of that many values, and print the result."""
    import llparse

    adds = "".join(f"  %v{at} = add i32 %x, {at}\n" for at in range(int(count)))
    if kind == "replace":
        adds += "".join(f"  %w{at} = mul i32 %v{at}, %x\n" for at in range(int(count)))
    module = llparse.parse(f"define i32 @f(i32 %x) {{\n{adds}  ret i32 %x\n}}\n")
    function, build = module.functions["f"], llparse.Builder(module)
    for value in function.instructions[: int(count)]:
        if kind == "insert":
            build.after(value).add("mul i32 %v, 3", v=value)
        elif kind == "rename":
            value.name += ".new"
        elif kind == "replace":
            value.replace_all_uses_with(function.params[0])
        else:
            value.erase()
    llparse.unparse(module)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
