"""Each edit is tested by the whole text that it leaves."""

import pytest

from llparse import Builder, EditError, Module, ir, parse, unparse
from tests import judge

I8, I32, I64 = map(ir.IntType, (8, 32, 64))

PROGRAM = """\
; A program.
source_filename = "a.c"

%pair = type { i32, i32 }  ; two

$table = comdat any

@table = global [2 x i32] [i32 1,  i32 2], comdat, !note !2
@cursor = global ptr getelementptr inbounds (i32, ptr @table, i64 1)  ; into @table
@spare = internal global %pair zeroinitializer

@alias = alias i32, ptr @table

; Function Attrs: nounwind
define i32 @first(i32 %x, ptr %p) #0 {
entry:
  %a = add   i32 %x, 1  ; one more
  ; CHECK: load
  %b = load i32, ptr @table, align 4, !note !0
  %c = icmp slt i32 %a, %b
  br i1 %c, label %small, label %done

small:                                            ; preds = %entry
  %d = call i32 @second(i32 %a) #1
  br label %done

done:                                             ; preds = %small, %entry
  %e = phi i32 [ %a, %entry ], [ %d, %small ]
  ret i32 %e
}

; Function Attrs: nounwind
define i32 @second(i32 %0) #0 {
  %2 = mul i32 %0, %0
  %3 = mul i32 %0, 3
  ret i32 %3
}

declare void @unused()

attributes #0 = { nounwind }
attributes #1 = { cold }

!list = !{!3}

!0 = !{!1}
!1 = !{!"leaf"}
!2 = !{i32 7}
!3 = !{ptr @table}
"""


def value(module, name):
    return module.functions["first"].locals[name]


def changed(text, *pairs):
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


EDITS = {}


def leaves(*pairs):
    def register(edit):
        EDITS[edit.__name__] = edit, changed(PROGRAM, *pairs)
        return edit

    return register


@leaves(
    ("@table = global", '@"a b" = global'),
    ("ptr @table", 'ptr @"a b"'),
    ("$table", '$"a b"'),
)
def rename_a_global(module):
    module.globals["table"].name = "a b"


@leaves(("$table", "$group"), ("comdat, !note", "comdat($group), !note"))
def rename_a_comdat(module):
    module.comdats["table"].name = "group"


@leaves(("%pair", "%x"))
def rename_a_struct_like_a_value(module):
    module.types["pair"].name = "x"


@leaves(("%a", "%sum"))
def rename_a_value(module):
    value(module, "a").name = "sum"


@leaves(("%small", "%tiny"), ("small: ", "tiny:  "))
def rename_a_block(module):
    value(module, "small").name = "tiny"


@leaves(("@spare", "@0"))
def take_a_name_away(module):
    module.globals["spare"].name = None


@leaves(("%2 = mul", "%square = mul"), ("%3", "%2"))
def name_a_numbered_value(module):
    module.functions["second"].instructions[0].name = "square"


@leaves(("  %2 = mul i32 %0, %0\n", ""), ("%3", "%2"))
def erase_a_numbered_value(module):
    module.functions["second"].instructions[0].erase()


@leaves(("add   i32 %x, 1", "sub nsw i32 %x, 5"))
def change_an_instruction(module):
    add = value(module, "a")
    add.opcode, add.rhs = "sub", ir.ConstantInt(I32, 5)
    add.flags |= {"nsw"}


@leaves(("%pair zeroinitializer", '%pair zeroinitializer, section ".x", align 16'))
def set_fields_of_a_global(module):
    spare = module.globals["spare"]
    spare.section, spare.align = ".x", 16


@leaves(
    ("; Function Attrs: nounwind\ndefine i32 @first", "; Function Attrs: noinline nounwind\n@@"),
    ("@@(i32 %x, ptr %p) #0", "define i32 @first(i32 %x, ptr align 8 %p) #2"),
    ("{ cold }\n", '{ cold }\nattributes #2 = { nounwind noinline "k"="v" }\n'),
)
def copy_a_shared_group_on_write(module):
    first = module.functions["first"]
    first.attributes.add("noinline")
    first.attributes.strings["k"] = "v"
    first.params[1].attributes.add("align", 8)


@leaves(("(i32 %a) #1", "(i32 noundef %a)"), ("attributes #1 = { cold }\n", ""))
def drop_an_orphaned_group(module):
    call = value(module, "d")
    call.attributes.discard("cold")
    call.arg_attributes[0].add("noundef")


@leaves((", !note !0", ""), ('!0 = !{!1}\n!1 = !{!"leaf"}\n', ""))
def drop_orphaned_metadata(module):
    del value(module, "b").attachments["note"]


@leaves(
    ("!list = !{!3}\n", "!list = !{!3}\n!new = !{!4}\n"),
    ("@table}\n", '@table}\n!4 = !{!"v", null, !2}\n'),
)
def number_new_metadata_above_the_old(module):
    module.named_metadata["new"] = [("v", None, module.globals["table"].attachments["note"])]


@leaves(("!list = !{!3}\n\n", ""), ("!3 = !{ptr @table}\n", ""))
def erase_named_metadata(module):
    del module.named_metadata["list"]


@leaves(("ptr @table", "ptr @spare"))
def replace_through_constants_and_metadata(module):
    module.globals["table"].replace_all_uses_with(module.globals["spare"])


@leaves(
    ("  %a = add   i32 %x, 1  ; one more", "  ; one more"),
    ("i32 %a", "i32 %x"),
    ("[ %a,", "[ %x,"),
)
def erase_a_value_and_keep_its_comment(module):
    value(module, "a").replace_all_uses_with(value(module, "x"))
    value(module, "a").erase()


@leaves(
    ("  %a = add   i32 %x, 1  ; one more\n", ""),
    ("  %c =", "  %a = add   i32 %x, 1  ; one more\n  %c ="),
)
def move_an_instruction(module):
    value(module, "a").move_after(value(module, "b"))


@leaves(
    (PROGRAM[PROGRAM.index("small:") : PROGRAM.index("done:")], ""),
    ("br i1 %c, label %small, label %done", "br label %done"),
    (", [ %d, %small ]", ""),
    ("%small, %entry", "%entry"),
    ("attributes #1 = { cold }\n", ""),
)
def erase_a_block(module):
    value(module, "entry").terminator.operands[:] = [value(module, "done")]
    del value(module, "e").incoming[1]
    value(module, "small").erase()


@leaves(
    ("  %c =", f"  br label %test\n\n{'test:':50}; preds = %entry\n  %c ="),
    ("small:" + " " * 44 + "; preds = %entry", "small:" + " " * 44 + "; preds = %test"),
    ("%small, %entry", "%small, %test"),
    ("[ %a, %entry ]", "[ %a, %test ]"),
)
def split_a_block(module):
    value(module, "entry").split(value(module, "c"), "test")


@leaves(
    ("declare void @unused()\n\n", ""), ("@spare = internal global %pair zeroinitializer\n", "")
)
def erase_globals(module):
    module.functions["unused"].erase()
    module.globals["spare"].erase()


@leaves(
    ("declare void @unused()\n\n", ""),
    ("; Function Attrs: nounwind\ndefine i32 @first", "declare void @unused()\n\n@@"),
    ("@@", "; Function Attrs: nounwind\ndefine i32 @first"),
)
def move_a_function(module):
    module.functions["unused"].move_before(module.functions["first"])


@leaves(
    (
        PROGRAM[PROGRAM.index("define i32 @second") : PROGRAM.index("\n\ndeclare")],
        "declare i32 @second(i32) #0",
    )
)
def delete_a_body(module):
    module.functions["second"].delete_body()


@leaves(("declare void @unused()", "define void @unused(i8 %n) {\n  ret void\n}"))
def give_a_declaration_a_body(module):
    unused = module.functions["unused"]
    unused.add_param(I8, "n")
    Builder(module).at_end(unused.add_block()).add("ret void")


@leaves(('"a.c"\n', '"b.c"\ntarget triple = "x86_64-unknown-linux-gnu"\n'))
def set_the_headers(module):
    module.source_filename, module.triple = "b.c", "x86_64-unknown-linux-gnu"


@leaves(("{ i32, i32 }", "<{ i8 }>"))
def reshape_a_struct(module):
    module.types["pair"].set_body([I8], packed=True)


@leaves(
    (
        "zeroinitializer\n",
        "zeroinitializer\n"
        '@llvm.used = appending global [1 x ptr] [ptr @spare], section "llvm.metadata"\n'
        "@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }]"
        " [{ i32, ptr, ptr } { i32 5, ptr @unused, ptr null }]\n",
    )
)
def add_to_the_special_arrays(module):
    module.used.add(module.globals["spare"], module.globals["table"])
    module.used.remove(module.globals["table"])
    module.dtors.add(module.functions["unused"], priority=5)


@leaves(
    ("!list = !{!3}\n", "!list = !{!3}\n!llvm.module.flags = !{!4}\n"),
    ("@table}\n", '@table}\n!4 = !{i32 7, !"answer", i32 42}\n'),
)
def set_a_flag(module):
    module.flags.set("answer", 1, behavior="max")
    module.flags.set("answer", 42)


@leaves()
def undo_an_edit(module):
    module.globals["table"].name = "other"
    module.globals["other"].name = "table"
    module.used.add(module.globals["spare"])
    module.used.clear()


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("name", EDITS)
def test_an_edit_changes_only_its_lines(name, line_end, lazy):
    edit, expected = EDITS[name]
    module = parse(PROGRAM.replace("\n", line_end), lazy=lazy)
    edit(module)
    assert unparse(module) == expected.replace("\n", line_end)


@pytest.mark.parametrize("name", EDITS)
def test_llvm_reads_an_edited_text_as_the_model_has_it(name):
    edit, expected = EDITS[name]
    module = parse(PROGRAM, llvm=16)
    edit(module)
    assert unparse(module, "canonical") == judge.reprint(expected, 16)


def foreign():
    return parse(PROGRAM).globals["table"]


def erased(module):
    extra = Builder(module).add("@extra = global i8 0")
    extra.erase()
    return extra


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda m: m.globals["table"].erase(), "@table still has 4 users"),
        (lambda m: value(m, "a").erase(), "%a still has 3 users: %c in @first, "),
        (lambda m: value(m, "small").erase(), "still has"),
        (lambda m: value(m, "x").erase(), "%x still has 1 user"),
        (lambda m: m.types["pair"].erase(), "@spare"),
        (lambda m: m.comdats["table"].erase(), "@table"),
        (lambda m: setattr(m.globals["spare"], "name", "first"), "already has @first"),
        (lambda m: setattr(value(m, "a"), "name", "done"), "already has a %done"),
        (lambda m: setattr(value(m, "a"), "name", "a\0"), "NUL"),
        (lambda m: setattr(value(m, "a"), "rhs", ir.ConstantInt(I8, 1)), "the type 'i32'"),
        (lambda m: setattr(value(m, "a"), "rhs", 1), "must be of class Value"),
        (lambda m: setattr(value(m, "a"), "rhs", m.functions[1].params[0]), "belongs to @second"),
        (lambda m: setattr(value(m, "a"), "flags", {"exact"}), "not a flag of 'add'"),
        (lambda m: setattr(value(m, "b"), "value_type", I64), "its type cannot change"),
        (lambda m: setattr(value(m, "b"), "pointer", foreign()), "another module"),
        (lambda m: setattr(value(m, "b"), "pointer", erased(m)), "has been erased"),
        (lambda m: setattr(value(m, "b"), "align", 3), "power of two"),
        (lambda m: value(m, "a").replace_all_uses_with(value(m, "p")), "its replacement 'ptr'"),
        (lambda m: m.globals["table"].replace_all_uses_with(value(m, "p")), "%p belongs to @first"),
        (lambda m: m.globals["table"].replace_all_uses_with(foreign()), "another module"),
        (lambda m: setattr(m.globals["table"], "initializer", ir.ConstantInt(I8, 1)), "holds"),
        (lambda m: setattr(m.globals["table"], "linkage", "intrnal"), "did you mean 'internal'"),
        (lambda m: setattr(m.functions["unused"], "linkage", "private"), "a declaration cannot"),
        (lambda m: m.functions["first"].attributes.add("nonnull"), "not apply to a function"),
        (lambda m: value(m, "x").attributes.add("nonnull"), "not apply to the type 'i32'"),
        (lambda m: value(m, "p").attributes.add("captures", "none"), "LLVM 20 or later"),
        (lambda m: value(m, "d").args.append(value(m, "x")), "takes 1 argument"),
        (lambda m: value(m, "a").move_to_end(value(m, "done")), "cannot come after the 'ret'"),
        (lambda m: value(m, "a").move_before(value(m, "e")), "cannot come before the 'phi'"),
        (lambda m: m.named_metadata["list"].append((1,)), "give it a type"),
        (lambda m: m.named_metadata["list"].append((value(m, "a"),)), "local to its function"),
        (lambda m: m.named_metadata.setdefault("x", [(foreign(),)]), "another module"),
    ],
)
def test_a_refused_edit_changes_nothing(edit, message):
    module = parse(PROGRAM, llvm=16)
    before = unparse(module, "canonical")
    with pytest.raises(EditError, match=message):
        edit(module)
    assert unparse(module) == PROGRAM
    assert unparse(module, "canonical") == before


@pytest.mark.parametrize("lazy", [False, True])
def test_users_include_constants_and_metadata(lazy):
    module = parse(PROGRAM, lazy=lazy)
    assert set(module.globals["table"].users) == {
        module.globals["cursor"].initializer,
        module.aliases["alias"],
        value(module, "b"),
        module.named_metadata["list"][0],
    }


def test_gaps_in_numbers_are_kept_where_the_release_allows_them():
    module = parse(PROGRAM, llvm=19)
    module.functions["second"].instructions[0].erase()
    assert unparse(module) == changed(PROGRAM, ("  %2 = mul i32 %0, %0\n", ""))


def test_a_type_and_a_value_with_one_spelling_are_told_apart():
    text = "%0 = type { i8 }\ndefine %0 @f(%0 %0) {\n  ret %0 %0\n}\n"
    module = parse(text)
    module.functions[0].params[0].name = "v"
    assert unparse(module) == text.replace("%0 %0", "%0 %v")
    module = parse(text)
    module.types[0].name = "t"
    assert unparse(module) == "%t = type { i8 }\ndefine %t @f(%t %0) {\n  ret %t %0\n}\n"


def test_a_block_address_follows_its_block():
    text = (
        "@a = global ptr blockaddress(@f, %1)\ndefine void @f() {\n  br label %1\n1:\n"
        "  ret void\n}\n"
    )
    module = parse(text, lazy=True)
    module.functions[0].blocks[1].name = "next"
    assert unparse(module) == text.replace("%1", "%next").replace("1:", "next:")


def test_a_use_list_order_goes_when_its_uses_change():
    order = "  uselistorder i8 %x, { 1, 0 }\n"
    text = f"define i8 @f(i8 %x) {{\n  %a = add i8 %x, 1\n  ret i8 %x\n{order}}}\n"
    module = parse(text)
    module.functions[0].locals["a"].erase()
    assert unparse(module) == changed(text, (order, ""), ("  %a = add i8 %x, 1\n", ""))


def test_typed_pointers_get_their_casts():
    module = parse("@g = global i32 0\ndeclare i32 @f()\n")
    Builder(module).type("i8*")
    module.used.add(module.globals["g"])
    module.ctors.add(module.functions["f"])
    text = judge.reprint(unparse(module), 14)
    assert "[i8* bitcast (i32* @g to i8*)]" in text
    assert "void ()* bitcast (i32 ()* @f to void ()*)" in text
    assert (module.used, module.ctors[0].function.name) == ([module.globals["g"]], "f")


def test_a_file_with_no_final_line_break_can_grow():
    module = parse("@a = global i8 0 ; last")
    Builder(module).add("@b = global i8 1")
    assert unparse(module) == "@a = global i8 0 ; last\n@b = global i8 1"


def test_an_empty_module_has_no_text():
    assert unparse(Module()) == unparse(Module(), "canonical") == ""


def test_a_parameter_that_loses_its_name_after_a_bare_one_suits_every_release():
    module = parse("define i32 @f(i8, i32 %b) {\n  ret i32 %b\n}\n")
    module.functions["f"].params[1].name = None
    assert str(module) == "define i32 @f(i8 %0, i32 %1) {\n  ret i32 %1\n}\n"


def test_a_block_keeps_its_name_if_its_address_is_taken_after_its_function():
    function = "define void @f() {\n  br label %b\nb:\n  ret void\n}\n"
    address = "@p = global ptr blockaddress(@f, %b)\n"
    early, late = parse(address + function), parse(function + address)
    early.functions["f"].blocks["b"].name = None
    judge.assemble(str(early), 19)
    with pytest.raises(EditError, match="%b needs a name"):
        late.functions["f"].blocks["b"].name = None
    assert str(late) == function + address
