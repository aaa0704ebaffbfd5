"""Random edits. Each takes a module and dice. IndexError says that it found nothing to work on."""

import llparse
from llparse import ir

I32 = ir.IntType(32)
SAFE = {}
"""These keep a valid module valid."""
RISKY = {}
"""These may break a rule that only `verify` knows, such as dominance."""


def edit(function):
    SAFE[function.__name__] = function
    return function


def risky(function):
    RISKY[function.__name__] = function
    return function


def any_name(dice):
    return dice.choice([None, dice.data().decode("utf-8", "surrogateescape")])


def any_global(module, dice, table=None):
    symbols = module.symbols if table is None else table
    return dice.choice([each for each in symbols if not (each.name or "").startswith("llvm.")])


def has_addresses(module):
    """Some releases misread block addresses where a function is numbered."""
    return any(isinstance(u, ir.BlockAddress) for f in module.functions for u in f.users)


def any_body(module, dice):
    return dice.choice([each for each in module.functions if not each.is_declaration])


def any_place(module, dice):
    """Return an instruction that other code may come before."""
    code = any_body(module, dice).instructions
    if any(getattr(each, "tail", None) == "musttail" or "deoptimize" in str(each) for each in code):
        raise IndexError
    leaders = (ir.Phi, ir.LandingPad, ir.Pad, ir.CatchSwitch)
    return dice.choice([each for each in code if not isinstance(each, leaders)])


@edit
def rename_global(module, dice):
    symbol, name = any_global(module, dice), any_name(dice)
    is_listed = symbol in module.used or symbol in module.compiler_used
    if name or not (is_listed or has_addresses(module) or getattr(symbol, "comdat", None)):
        symbol.name = name


@edit
def rename_local(module, dice):
    function = any_body(module, dice)
    dice.choice([*function.params, *function.blocks, *function.instructions]).name = any_name(dice)


@edit
def rename_struct_or_comdat(module, dice):
    dice.choice([*module.types, *module.comdats]).name = any_name(dice)


@edit
def set_fields(module, dice):
    symbol = any_global(module, dice, [*module.globals, *module.functions])
    symbol.align = dice.choice([None, 1, 64])
    symbol.partition = any_name(dice)


@edit
def change_attributes(module, dice):
    function = any_global(module, dice, module.functions)
    owner = dice.choice(
        [function, *(e for e in function.instructions if isinstance(e, ir.CallSite))]
    )
    dice.choice([owner.attributes.add, owner.attributes.discard])("nounwind")
    owner.attributes.strings["key"] = any_name(dice) or ""


@edit
def insert_code(module, dice):
    cursor = llparse.Builder(module).before(any_place(module, dice))
    cursor.add("%0 = mul i8 %v, 3", v=cursor.add("add i8 1, 2"))


@edit
def add_and_call_function(module, dice):
    build = llparse.Builder(module)
    place = any_place(module, dice)
    helper = build.add("define internal void @0(i8) cold {\n  ret void\n}")
    if has_addresses(module):
        helper.name = f"helper{dice.getrandbits(32)}"
    build.before(place).add("call void @helper(i8 1)", helper=helper)


@edit
def replace_and_erase_instruction(module, dice):
    kinds = (ir.Binary, ir.Compare, ir.Select, ir.Phi, ir.Load, ir.Unary)
    victim = dice.choice([e for e in any_body(module, dice).instructions if isinstance(e, kinds)])
    if not isinstance(victim.type, ir.PointerType):
        victim.replace_all_uses_with(ir.Poison(victim.type))
        victim.erase()


@edit
def replace_variable(module, dice):
    old = any_global(
        module, dice, [v for v in module.globals if v.linkage in ("internal", "private")]
    )
    # Whether LLVM merges a cycle of tuples with its copy depends on the order of the text.
    name = f"twin{dice.getrandbits(32)}"
    new = llparse.clone(old, name=name, share=lambda node: isinstance(node, ir.MDTuple))
    old.replace_all_uses_with(new, where=lambda user: not isinstance(user, ir.MDTuple))


@edit
def erase_global(module, dice):
    any_global(module, dice).erase()


@edit
def split_block(module, dice):
    place = any_place(module, dice)
    if not any("localescape" in str(each) for each in place.block.instructions):
        place.block.split(place, any_name(dice))


@edit
def move_block(module, dice):
    blocks = any_body(module, dice).blocks
    dice.choice(blocks[1:]).move_after(dice.choice(blocks))


@edit
def move_global(module, dice):
    table = dice.choice([module.globals, module.functions])
    any_global(module, dice, table).move_before(dice.choice(table))


@edit
def attach_and_detach(module, dice):
    instruction = dice.choice(any_body(module, dice).instructions)
    instruction.attachments.pop(dice.choice(["tbaa", "llvm.loop", "note"]), None)
    if dice.chance():
        instruction.attachments["note"] = (any_name(dice), any_global(module, dice), ())


@edit
def change_lists(module, dice):
    module.named_metadata.setdefault("notes").append(("a", None))
    module.flags.set("answer", dice.randrange(3))
    names = [name for name in module.named_metadata if not name.startswith("llvm.")]
    del module.named_metadata[dice.choice(names)]


@edit
def change_subprogram(module, dice):
    described = [f for f in module.functions if "dbg" in f.attachments]
    dice.choice(described).attachments["dbg"].name = any_name(dice) or ""


@edit
def keep_global(module, dice):
    module.compiler_used.add(any_global(module, dice, [*module.globals, *module.functions]))


@edit
def strip(module, dice):
    llparse.strip_debug_info(module)


def change_list(view, dice, items):
    """Apply any operation of a list. New items are drawn from `items`."""
    start, stop = sorted(dice.randint(0, len(view)) for _ in range(2))
    some = [dice.choice(items) for _ in dice.times(3, 1)]
    operations = [
        lambda: view.append(some[0]),
        lambda: view.insert(start, some[0]),
        lambda: view.extend(some),
        lambda: view.pop(),
        lambda: view.pop(start),
        lambda: view.remove(view[start]),
        lambda: view.reverse(),
        lambda: view.clear(),
        lambda: view.__iadd__(some),
        lambda: view.__setitem__(start, some[0]),
        lambda: view.__setitem__(slice(start, stop), some),
        lambda: view.__setitem__(slice(None), dice.shuffled(view)),
        lambda: view.__setitem__(slice(None, None, -1), list(view)),
        lambda: view.__delitem__(slice(start, stop)),
        lambda: view.__delitem__(slice(start, None, 2)),
    ]
    dice.choice(operations)()


def any_instruction(module, dice, cls):
    return dice.choice([e for f in module.functions for e in f.instructions if isinstance(e, cls)])


@risky
def change_arguments(module, dice):
    call = any_instruction(module, dice, ir.CallSite)
    change_list(call.args, dice, [*call.args, *call.function.params, ir.ConstantInt(I32, 1)])


@risky
def change_operands(module, dice):
    instruction = any_instruction(module, dice, ir.Instruction)
    operands = instruction.operands
    change_list(operands, dice, [*operands, *instruction.function.params])


@risky
def change_cases(module, dice):
    switch = any_instruction(module, dice, ir.Switch)
    cases = [(dice.randrange(99), dice.choice(switch.successors)) for _ in range(3)]
    change_list(switch.cases, dice, cases)


@risky
def change_other_list(module, dice):
    cls, name = dice.one(
        *((ir.Phi, "incoming"), (ir.Br, "targets"), (ir.IndirectBr, "targets")),
        *((ir.GetElementPtr, "indices"), (ir.LandingPad, "clauses"), (ir.Pad, "args")),
        *((ir.CatchSwitch, "handlers"), (ir.CallSite, "bundles")),
    )
    view = getattr(any_instruction(module, dice, cls), name)
    change_list(view, dice, list(view))


@risky
def change_members(module, dice):
    lists = [*module.nodes(ir.MDTuple), *module.named_metadata.values()]
    members = dice.choice(lists)
    change_list(members, dice, [each for each in members if each is not members])


@risky
def change_parameters(module, dice):
    function = any_global(module, dice, module.functions)
    if dice.chance():
        function.add_param(I32, any_name(dice))
    else:
        dice.choice(function.params).erase()


@risky
def move_instruction(module, dice):
    code = any_body(module, dice).instructions
    dice.choice(code).move_before(dice.choice(code))


@risky
def erase_code(module, dice):
    function = any_body(module, dice)
    records = [record for each in function.instructions for record in each.debug_records]
    dice.choice([*function.instructions, *function.blocks, *records]).erase()


@risky
def delete_body(module, dice):
    any_body(module, dice).delete_body()


@risky
def replace_global(module, dice):
    any_global(module, dice).replace_all_uses_with(any_global(module, dice))


@risky
def clone_function(module, dice):
    llparse.clone(any_body(module, dice), name=f"copy{dice.getrandbits(32)}")


@risky
def clone_from_elsewhere(module, dice):
    other = llparse.extract(module, [dice.choice([f.name for f in module.functions if f.name])])
    llparse.clone(any_body(other, dice), into=module, name=f"guest{dice.getrandbits(32)}")


@risky
def link_a_part(module, dice):
    symbol = any_global(module, dice, [each for each in module.symbols if each.name])
    part = llparse.extract(module, [symbol.name])
    if dice.chance():
        part.get(symbol.name).name = f"linked{dice.getrandbits(32)}"
    else:
        symbol.linkage = "linkonce"
    llparse.link(module, part)


@edit
def inline_a_call(module, dice):
    calls = (e for f in module.functions for e in f.instructions if isinstance(e, ir.CallSite))
    llparse.inline(dice.choice([e for e in calls if getattr(e.callee, "blocks", None)]))


@edit
def outline_some_blocks(module, dice):
    function = any_body(module, dice)
    tree, blocks = llparse.dominators(function), [dice.choice(function.blocks)]
    for block in blocks:  # The list grows.
        blocks += (each for each in tree.children(block) if dice.chance(0.8))
    llparse.outline(blocks)


@edit
def split_an_edge(module, dice):
    source = dice.choice(any_body(module, dice).blocks)
    llparse.split_edge(source, dice.choice(source.successors), any_name(dice))


@edit
def set_comments(module, dice):
    function = any_body(module, dice)
    owner = dice.choice([*module.symbols, *function.blocks, *function.instructions])
    owner.comments = [f"; {dice.getrandbits(8)}" for _ in dice.times(2)]
    owner.trailing_comment = dice.choice([None, '; "'])


@risky
def change_signature(module, dice):
    function = any_global(module, dice, module.functions)
    kept = [each for each in function.params if each.users or dice.chance()]
    llparse.change_signature(function, dice.shuffled([*kept, I32]), fill=lambda call: [7])


@risky
def move_a_body(module, dice):
    old = any_body(module, dice)
    types = [each.type for each in old.params]
    name = f"heir{dice.getrandbits(32)}"
    new = llparse.Builder(module).declare("%t @it(%all)", t=old.return_type, it=name, all=types)
    new.take_body(old)


@risky
def copy_code(module, dice):
    source = any_body(module, dice)
    originals = dice.choice([source.blocks, dice.choice(source.blocks).instructions[:-1]])
    llparse.Builder(module).before(any_place(module, dice)).copy(originals[: dice.randint(1, 3)])
