"""The instructions that do not end a block. Each function returns a type and a text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from llparse.testing.generator import types
from llparse.testing.generator.attributes import function_attributes, value_attributes
from llparse.testing.generator.dice import commas, words
from llparse.testing.generator.draft import Draft, Type
from llparse.testing.generator.types import I1, I8, I32, I64, VOID

if TYPE_CHECKING:
    from llparse.testing.generator.bodies import Body

_FAST_MATH = ("fast", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn")
_WRAPS = ("nuw", "nsw")
_INTEGER_PREDICATES = "eq ne ugt uge ult ule sgt sge slt sle"
_FLOAT_PREDICATES = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true"


def _flags(body: Body, choices: Sequence[str]) -> str:
    return " ".join(body.dice.some(choices, body.dice.one(0, 2, 8)))


def fast_math(body: Body, type: Type) -> str:
    return _flags(body, _FAST_MATH) if types.scalar_of(type).kind == "float" else ""


def _align(body: Body) -> str:
    return body.dice.maybe(f"align {body.dice.alignment()}", 0.5)


def _pair(body: Body, type: Type) -> str:
    return f"{body.typed(type)}, {body.value(type)}"


def integer_arithmetic(body: Body) -> tuple[Type, str]:
    type = body.type_of("int")
    opcodes, flags = body.dice.one(
        (("add", "sub", "mul", "shl"), _WRAPS),
        (("udiv", "sdiv", "lshr", "ashr"), ("exact",)),
        (("urem", "srem", "and", "xor"), ()),
        (("or",), body.draft.since(18, "disjoint")),
    )
    return type, words(body.dice.choice(opcodes), _flags(body, flags), _pair(body, type))


def float_arithmetic(body: Body) -> tuple[Type, str]:
    type = body.type_of("float")
    opcode = body.dice.one(*body.draft.since(8, "fneg"), "fadd", "fsub", "fmul", "frem")
    operands = body.typed(type) if opcode == "fneg" else _pair(body, type)
    return type, words(opcode, fast_math(body, type), operands)


def compare(body: Body) -> tuple[Type, str]:
    dice, type = body.dice, body.type_of(body.dice.one("int", "float", "pointer"))
    if types.scalar_of(type).kind == "float":
        head = words("fcmp", fast_math(body, type), dice.choice(_FLOAT_PREDICATES.split()))
    else:
        flags = _flags(body, body.draft.since(20, "samesign"))
        head = words("icmp", flags, dice.choice(_INTEGER_PREDICATES.split()))
    return types.shaped_like(type, I1), f"{head} {_pair(body, type)}"


def _freeze(body: Body, type: Type) -> tuple[Type, str]:
    if body.draft.release < 10:
        return integer_arithmetic(body)
    return type, f"freeze {body.typed(type)}"


def cast(body: Body) -> tuple[Type, str]:
    dice, since = body.dice, body.draft.since
    source = body.type_of(dice.one("int", "float", "pointer"))
    old, new = types.scalar_of(source), types.any_scalar(body.draft)
    choices: list[tuple[str, Sequence[str]]] = []
    match old.kind, new.kind:
        case "int", "int" if old.size > new.size:
            choices = [("trunc", since(19, *_WRAPS))]
        case "int", "int" if old.size < new.size:
            choices = [("zext", since(18, "nneg")), ("sext", ())]
        case "float", "float" if old.size != new.size and "ppc_fp128" not in (old.key, new.key):
            choices = [("fpext" if old.size < new.size else "fptrunc", since(20, *_FAST_MATH))]
        case "int", "float":
            choices = [("uitofp", since(19, "nneg")), ("sitofp", ())]
        case "float", "int":
            choices = [("fptoui", ()), ("fptosi", ())]
        case "int", "pointer":
            choices = [("inttoptr", ())]
        case "pointer", "int":
            choices = [("ptrtoint", ())]
        case "pointer", "pointer":
            choices = [("bitcast" if old.size == new.size else "addrspacecast", ())]
    if not choices:
        return _freeze(body, source)
    (opcode, flags), type = dice.choice(choices), types.shaped_like(source, new)
    return type, words(opcode, _flags(body, flags), body.typed(source), f"to {type}")


def select(body: Body) -> tuple[Type, str]:
    type = body.any_type()
    condition = body.typed(body.dice.one(I1, types.shaped_like(type, I1)))
    operands = commas(condition, body.typed(type), body.typed(type))
    return type, words("select", fast_math(body, type) * (body.draft.release >= 9), operands)


def lanes(body: Body) -> tuple[Type, str]:
    dice, element = body.dice, types.scalar_of(body.type_of(body.dice.one("int", "float")))
    type = types.vector(dice.one(1, 2, 4), element)
    first, index = body.typed(type), body.typed(dice.one(I8, I32, I64))
    if dice.chance(0.25):
        return element, f"extractelement {first}, {index}"
    if dice.chance(0.33):
        return type, f"insertelement {first}, {body.typed(element)}, {index}"
    undefined = body.draft.undefined
    picks = [dice.one(*undefined, *range(2 * type.size)) for _ in dice.times(4, 1)]
    listed = f"<{', '.join(f'i32 {each}' for each in picks)}>"
    mask = f"<{len(picks)} x i32> {dice.one(listed, listed, 'zeroinitializer', *undefined)}"
    return types.vector(len(picks), element), f"shufflevector {first}, {body.typed(type)}, {mask}"


def _path(body: Body, type: Type) -> tuple[Type, list[tuple[str, int]]]:
    """Return a member at some depth in a type, and the kind and index of each step to it."""
    steps = []
    while type.kind in ("struct", "array") and types.members(type):
        index = body.dice.randrange(len(types.members(type)))
        steps.append((type.kind, index))
        type = types.members(type)[index]
        if body.dice.chance(0.3):
            break
    return type, steps


def member(body: Body) -> tuple[Type, str]:
    type = types.any_aggregate(body.draft)
    inner, steps = _path(body, type)
    indices = ", ".join(str(index) for _, index in steps)
    if not steps:
        return _freeze(body, type)
    if body.dice.chance():
        return inner, f"extractvalue {body.typed(type)}, {indices}"
    return type, f"insertvalue {body.typed(type)}, {body.typed(inner)}, {indices}"


def element_pointer(body: Body) -> tuple[Type, str]:
    draft, dice, type = body.draft, body.dice, types.any_type(body.draft)
    (inner, steps), space = _path(body, type), types.any_space(draft)
    first = dice.one(I64, I64, I32, types.vector(2, I64))
    indices = [f"i32 {index}" if kind == "struct" else body.typed(I64) for kind, index in steps]
    base = body.typed(types.pointer(draft, type, space))
    flags = _flags(body, ("inbounds", *draft.since(19, "nusw", "nuw")))
    text = words("getelementptr", flags, commas(str(type), base, body.typed(first), *indices))
    return types.shaped_like(first, types.pointer(draft, inner, space)), text


def alloca(body: Body) -> tuple[Type, str]:
    dice, type = body.dice, types.any_type(body.draft)
    count = dice.one("", "", "i32 1", "i64 1", body.typed(I32))
    space = dice.one(0, 0, 0, *body.draft.since(15, 5))  # the bitcode of 14 forgets it
    clauses = commas(str(type), count, _align(body), f"addrspace({space})" if space else "")
    return types.pointer(body.draft, type, space), f"alloca {clauses}"


def _address(body: Body, type: Type) -> str:
    return body.typed(types.pointer(body.draft, type, types.any_space(body.draft)))


def access(body: Body) -> tuple[Type, str]:
    dice, type = body.dice, body.any_type()
    volatile = dice.maybe("volatile")
    if dice.chance():
        return type, words("load", volatile, commas(str(type), _address(body, type), _align(body)))
    operands = commas(body.typed(type), _address(body, type), _align(body))
    return VOID, words("store", volatile, operands)


def atomic(body: Body) -> tuple[Type, str]:
    dice, since = body.dice, body.draft.since
    type, volatile = dice.one(I8, I32, I64), dice.maybe("volatile")
    address, value, other = _address(body, type), body.typed(type), body.typed(type)
    scope = dice.one("", "", 'syncscope("")', 'syncscope("singlethread")', 'syncscope("a\\20b")')
    strong = dice.one("acquire", "release", "acq_rel", "seq_cst")
    weak = dice.one("monotonic", "seq_cst")
    align = _align(body) * (body.draft.release >= 13)
    match dice.randrange(5):
        case 0:
            return VOID, words("fence", scope, strong)
        case 1:
            return type, words(
                "load atomic", volatile, f"{type},", address, scope, weak, ",align 8"
            )
        case 2:
            operands = words(f"{value},", address, scope, "unordered, align 8")
            return VOID, words("store atomic", volatile, operands)
        case 3:
            failure = weak if body.draft.release >= 13 else "monotonic"
            operands = commas(address, value, words(other, scope, strong, failure), align)
            return types.struct([type, I1]), words(
                "cmpxchg", dice.maybe("weak"), volatile, operands
            )
    operation = dice.one(
        *("xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin"),
        *since(16, "uinc_wrap", "udec_wrap"),
        *since(20, "usub_cond", "usub_sat"),
    )
    operands = commas(address, words(value, scope, strong), align)
    return type, words("atomicrmw", volatile, operation, operands)


def variadic_argument(body: Body) -> tuple[Type, str]:
    type = types.any_type(body.draft)
    return type, f"va_arg {_address(body, I8)}, {type}"


def call(body: Body) -> tuple[Type, str]:
    type, text = call_site(body)
    tail = body.dice.one("", "", "tail", "notail")
    # Before 10, LLVM refuses these flags if the type of the function is written in full.
    return type, words(tail, "call", fast_math(body, type) * (body.draft.release >= 10), text)


def call_site(body: Body, may_be_asm: bool = True) -> tuple[Type, str]:
    """Return what `call` and `invoke` have in common."""
    draft, dice = body.draft, body.dice
    functions = [each for each in draft.symbols if each.value_type.kind == "function"]
    if may_be_asm and dice.chance(0.1):
        flags = words(*map(dice.maybe, ("sideeffect", "alignstack", "inteldialect")))
        return I32, words("i32 asm", flags, f'{dice.string()}, "=r,r"({body.typed(I32)})')
    if dice.chance(0.8):
        symbol = dice.choice(functions)
        signature, callee = symbol.value_type, symbol.reference
    else:
        signature = types.any_signature(draft)
        callee = body.value(types.pointer(draft, signature))
    result, *params = signature.parts
    arguments = [words(str(t), value_attributes(draft, t), body.value(t)) for t in params]
    arguments += [body.typed(body.any_type()) for _ in dice.times(2 * signature.size)]
    bundle = f"[{dice.string()}({commas(*(body.typed(I32) for _ in dice.times(2)))})]"
    return result, words(
        any_convention(draft),
        value_attributes(draft, result, is_result=True),
        str(signature if signature.size or dice.chance(0.3) else result),
        f"{callee}({commas(*arguments)})",
        function_attributes(draft, is_call=True),
        dice.maybe(bundle, 0.1),
    )


def any_convention(draft: Draft) -> str:
    choices = ("ccc", "cc 0", "cc 10", "cc11", "cc 1023", "swiftcc", "win64cc", "cc 21", "cc 84")
    return draft.dice.maybe(draft.dice.choice(choices))


OPERATIONS = (
    *(integer_arithmetic, float_arithmetic, compare, cast, cast, select, lanes, member),
    *(element_pointer, alloca, access, access, atomic, variadic_argument, call, call),
)
