"""A state machine that makes the same valid edits on an eager and a lazy copy of a module."""

import re
from collections import defaultdict

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

import llparse
from llparse import ir
from tests import corpus, judge
from tests.strategies import modules
from tests.strategies.dice import Dice

FILES = [path for path in corpus.WRITTEN + corpus.COMPILED if path.stat().st_size < 40_000]
EDITS = {}


def edit(function):
    """An edit takes a module and dice. IndexError says that it found nothing to work on."""
    EDITS[function.__name__] = function
    return function


def any_name(dice):
    return dice.choice([None, dice.data().decode("utf-8", "surrogateescape")])


def any_global(module, dice, table=None):
    symbols = module.symbols if table is None else table
    return dice.choice([each for each in symbols if not (each.name or "").startswith("llvm.")])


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
    # Some releases misread block addresses where a function is numbered.
    has_addresses = any(isinstance(u, ir.BlockAddress) for f in module.functions for u in f.users)
    if name or not (is_listed or has_addresses or getattr(symbol, "comdat", None)):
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


def recounted_users(module):
    """Find the instructions and records that use each value, without the use lists."""
    users = defaultdict(set)
    for function in module.functions:
        for instruction in function.instructions:
            for user in (instruction, *instruction.debug_records):
                waiting = list(user.operands)
                while waiting:
                    part = waiting.pop()
                    users[part].add(user)
                    if isinstance(part, ir.MetadataValue):
                        waiting.append(part.value)
                    elif isinstance(part, ir.DIArgList):
                        waiting += part.values
    return users


class Edits(RuleBasedStateMachine):
    copies = ()

    @initialize(data=st.data(), is_generated=st.booleans())
    def load(self, data, is_generated):
        if is_generated:
            self.release = data.draw(st.sampled_from(judge.REQUIRED_RELEASES))
            text = data.draw(modules(self.release))
        else:
            path = data.draw(st.sampled_from(FILES))
            self.release, text = corpus.release_of(path), corpus.text_of(path)
        self.copies = [llparse.parse(text, llvm=self.release, lazy=lazy) for lazy in (False, True)]
        self.check_uses(self.copies[0])  # from here on its lists are kept up, not built

    @rule(name=st.sampled_from(list(EDITS)), seed=st.integers(0, 999))
    def apply(self, name, seed):
        outcomes = []
        for module in self.copies:
            try:
                outcomes.append(EDITS[name](module, Dice(seed)))
            except (IndexError, llparse.EditError) as error:
                outcomes.append(type(error))
        assert outcomes[0] == outcomes[1]

    def teardown(self):
        if not self.copies:
            return
        eager, lazy = self.copies
        text = llparse.unparse(eager)
        assert llparse.unparse(lazy) == text
        assert self.meaning(text) == self.meaning(llparse.unparse(eager, "canonical"))
        for module in self.copies:
            self.check_uses(module)

    def check_uses(self, module):
        users = recounted_users(module)
        values = [v for f in module.functions for v in (*f.params, *f.blocks, *f.instructions)]
        for value in (*module.symbols, *values):
            listed = {u for u in value.users if isinstance(u, (ir.Instruction, ir.DebugRecord))}
            assert listed == users[value]

    def meaning(self, text):
        printed = judge.reprint(text, self.release)
        return re.sub(r" *; preds = .*|^\^\d.*", "", printed, flags=re.M)


TestEdits = Edits.TestCase
TestEdits.settings = settings(stateful_step_count=25)
