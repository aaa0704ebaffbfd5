"""Seeded constant expressions, chosen to meet the rules by which LLVM folds them."""

import random
import struct

from llparse.spec.instructions import EXPRESSIONS, FLOAT_BINARY, INTEGER_BINARY, PREDICATES
from llparse.spec.releases import KEYWORD_TYPES, POISON

INTEGERS = ("i1", "i8", "i16", "i32", "i64", "i64", "i37", "i128", "i200")
FLOAT_BITS = {
    "half": 16,
    "bfloat": 16,
    "float": 32,
    "double": 64,
    "x86_fp80": 80,
    "fp128": 128,
    "ppc_fp128": 128,
}
DOUBLES = (0.0, -0.0, 1.0, -1.0, 0.5, 3.0, -2.5, 255.0, 2.0**40, 2.0**-140, 2.0**127)
PATTERNS = {
    "half": ("0xH", "0000 8000 3C00 BC00 0001 7BFF 7C00 FC00 7E00 7D01 FFFF 4248"),
    "bfloat": ("0xR", "0000 8000 3F80 0001 7F7F 7F80 7FC0 FF81 4049"),
    "x86_fp80": (
        "0xK",
        "00000000000000000000 3FFF8000000000000000 C000C90FDAA22168C235 7FFF8000000000000000"
        " 7FFFC000000000000001 00000000000000000003 7FFEFFFFFFFFFFFFFFFF 403EFFFFFFFFFFFFFFFF",
    ),
    "fp128": (
        "0xL",
        f"{0:032X} {0x3FFF << 48:032X} 8469898CC51701B8C000921FB54442D1 {0x7FFF << 48:032X}"
        f" {0x7FFF8 << 44:032X} {5 << 64:032X} FFFFFFFFFFFFFFFF407DFFFFFFFFFFFF",
    ),
    "ppc_fp128": ("0xM", f"{0:032X} {0x3FF << 116:032X} C00921FB54442D18{0:016X}"),
}
# Each variable's name, what precedes its type, its type, and what follows.
VARIABLES = (
    ("byte", "global", "i8", "0"),
    ("word", "global", "i32", "0, align 16"),
    ("weak", "weak global", "i32", "0"),
    ("maybe", "extern_weak global", "i32", ""),
    ("merged", "unnamed_addr constant", "i32", "0"),
    ("row", "global", "[4 x i32]", "zeroinitializer"),
    ("grid", "external global", "[3 x [4 x i32]]", ""),
    ("open", "external global", "[0 x i32]", ""),
    ("record", "global", "%record", "zeroinitializer"),
)
MEMBERS = {
    "[4 x i32]": ["i32"],
    "[0 x i32]": ["i32"],
    "[3 x [4 x i32]]": ["[4 x i32]"],
    "%record": ["i32", "[4 x i32]", "i8"],
}
POINTEES = ("i8", "i32", *MEMBERS)
SHAPES = ("<2 x {}>", "<4 x {}>", "<1 x {}>", "<vscale x 2 x {}>")


def split(type):
    """Return the shape of a type, with `{}` for its lane, and the lane's type."""
    for shape in SHAPES:
        if type.startswith(shape[:-3]):
            return shape, type[len(shape) - 3 : -1]
    return "{}", type


def bits(lane):
    return FLOAT_BITS.get(lane) or int(lane[1:])


class Expressions:
    """Writes the expressions that a release reads. Types and values are text."""

    def __init__(self, seed, release, is_typed=False, opcodes=None):
        self.random = random.Random(seed)
        self.pick, self.release, self.is_typed = self.random.choice, release, is_typed
        self.opcodes = opcodes or [k for k, row in EXPRESSIONS.items() if row.holds_in(release)]
        self.poison = "poison" if POISON.holds_in(release) else "undef"
        self.floats = [
            n for n in FLOAT_BITS if n not in KEYWORD_TYPES or KEYWORD_TYPES[n].holds_in(release)
        ]
        # The releases before 14 crash on many expressions with scalable vectors.
        self.shapes = SHAPES if release >= 14 else SHAPES[:-1]

    def header(self):
        lines = ["%record = type { i32, [4 x i32], i8 }"]
        lines += [f"@{name} = {kind} {type} {rest}" for name, kind, type, rest in VARIABLES]
        lines.append(f"@alias = alias i32, {self.pointer('i32')} @word")
        return "\n".join([*lines, "declare void @function()\n"])

    def pointer(self, pointee, space=""):
        return f"{pointee}{space}*" if self.is_typed else f"ptr{space}"

    def lane_type(self, kind=None):
        kind = kind or self.pick("iiiifpp")
        if kind == "p":
            return self.pointer(self.pick(POINTEES), self.pick(["", "", "", " addrspace(1)"]))
        return self.pick(INTEGERS if kind == "i" else self.floats)

    def type(self):
        return self.pick(("{}",) * 8 + self.shapes).format(self.lane_type())

    def typed(self, type, depth):
        return f"{type} {self.value(type, depth)}"

    def value(self, type, depth):
        if depth > 0 and self.random.random() < 0.8 and (parts := self.operation(type, depth)):
            head, operands = parts
            return f"{head} ({', '.join(operands)})"
        return self.leaf(type, depth)

    def leaf(self, type, depth=0):
        shape, lane = split(type)
        chance = self.random.random()
        if chance < 0.12:
            return self.pick(["undef", self.poison, "zeroinitializer"])
        if "vscale" in shape:
            first = f"insertelement ({type} poison, {self.typed(lane, 0)}, i64 0)"
            mask = f"{shape.format('i32')} zeroinitializer"
            return f"shufflevector ({type} {first}, {type} poison, {mask})"
        if shape != "{}":
            lanes = [self.typed(lane, depth - 1) for _ in range(int(shape[1]))]
            return f"<{', '.join(lanes if chance < 0.7 else lanes[:1] * len(lanes))}>"
        if type in FLOAT_BITS:
            return self.real(type)
        if type not in INTEGERS:
            return self.address(type)
        if chance < 0.35:
            pointer = self.pointer(self.pick(POINTEES))
            return f"ptrtoint ({pointer} {self.address(pointer)} to {type})"
        top = 1 << bits(type) - 1
        small = (0, 1, 1, 2, 3, 8, 16, 255, -1, -1, top, top - 1)
        return str(self.pick([*small, self.random.getrandbits(bits(type))]) % (2 * top))

    def real(self, type):
        if type in PATTERNS:
            prefix, patterns = PATTERNS[type]
            return prefix + self.pick(patterns.split())
        number = self.pick([*DOUBLES, float("inf"), float("nan"), self.random.uniform(-9, 9)])
        if type == "float":
            (number,) = struct.unpack("f", struct.pack("f", number))
        return f"0x{struct.pack('>d', number).hex().upper()}"

    def address(self, type):
        if self.random.random() < 0.15:
            return "null"
        others = [("alias", "", "i32", ""), ("function", "", "void ()", "")]
        name, _, pointee, _ = self.pick([*VARIABLES, *others])
        if self.pointer(pointee) == type:
            return f"@{name}"
        opcode = "addrspacecast" if "addrspace" in type else "bitcast"
        return f"{opcode} ({self.pointer(pointee)} @{name} to {type})"

    def operation(self, type, depth):
        """Return the words before the operands, and the operands."""
        for _ in range(30):
            opcode = self.pick(self.opcodes + ["getelementptr"] * 4)
            if parts := self._operation(opcode, type, depth - 1):
                return parts
        return None

    def _operation(self, opcode, type, depth):
        shape, lane = split(type)
        if opcode in (*INTEGER_BINARY, *FLOAT_BINARY, "fneg"):
            if lane not in (FLOAT_BITS if opcode[0] == "f" else INTEGERS):
                return None
            if lane == "ppc_fp128" and opcode != "fneg":
                return None
            operands = [self.typed(type, depth) for _ in range(1 if opcode == "fneg" else 2)]
            return opcode + self._flag(opcode), operands
        if opcode in PREDICATES and lane == "i1":
            compared = shape.format(self.lane_type("f" if opcode == "fcmp" else self.pick("ip")))
            operands = [self.typed(compared, depth) for _ in range(2)]
            return f"{opcode} {self.pick(PREDICATES[opcode])}", operands
        if opcode == "select":
            condition = self.typed(self.pick(["i1", shape.format("i1")]), depth)
            return opcode, [condition, self.typed(type, depth), self.typed(type, depth)]
        if opcode == "getelementptr":
            return self._getelementptr(type, depth)
        if opcode.endswith(("element", "vector", "value")):
            return self._access(opcode, type, depth) if self.random.random() < 0.4 else None
        source = self._source(opcode, type)
        return source and (opcode, [f"{self.typed(source, depth)} to {type}"])

    def _flag(self, opcode):
        if opcode in ("add", "sub", "mul", "shl"):
            return self.pick(["", "", " nsw", " nuw"])
        return self.pick(["", " exact"]) if opcode in ("udiv", "sdiv", "lshr", "ashr") else ""

    def _source(self, opcode, type):
        shape, lane = split(type)
        kind = "i" if lane in INTEGERS else "f" if lane in FLOAT_BITS else "p"
        kinds = {
            "trunc": "ii",
            "zext": "ii",
            "sext": "ii",
            "fptrunc": "ff",
            "fpext": "ff",
            "fptoui": "fi",
            "fptosi": "fi",
            "uitofp": "if",
            "sitofp": "if",
            "inttoptr": "ip",
            "ptrtoint": "pi",
            "ptrtoaddr": "pi",
            "addrspacecast": "pp",
            "bitcast": "pp" if kind == "p" else self.pick("if") + kind,
        }.get(opcode, "  ")
        if kinds[1] != kind or (opcode == "ptrtoaddr" and lane != "i64"):
            return None
        source = self.lane_type(kinds[0])
        if opcode == "addrspacecast" and self.is_typed and "vscale" in shape:
            fits = False  # LLVM takes the vector for a fixed one
        elif kinds == "pp":
            fits = (("addrspace" in source) == ("addrspace" in lane)) == (opcode == "bitcast")
        elif opcode == "bitcast":
            if self.random.random() < 0.5 and shape == "{}" and lane in ("i64", "double"):
                return self.pick(["<2 x i32>", "<4 x half>", "<1 x i64>"])
            if type in ("<2 x i32>", "<4 x i16>", "<2 x float>", "<1 x i64>"):
                return self.pick(["i64", "double", "<2 x i32>", "<4 x half>"])
            # Before 23, LLVM confuses two float types of one size when it merges casts.
            is_safe = kinds != "ff" or source == lane or self.release >= 23
            fits = bits(source) == bits(lane) and is_safe
        elif opcode == "fptrunc" and lane == "bfloat":
            fits = False  # LLVM 14 gives the result a wrong type
        elif opcode.endswith(("trunc", "ext")):
            fits = (bits(source) - bits(lane)) * (1 if "trunc" in opcode else -1) > 0
        else:
            fits = True
        return shape.format(source) if fits else None

    def _access(self, opcode, type, depth):
        shape, lane = split(type)
        index = self.pick(["i32 0", "i32 0", "i64 1", "i8 1", "i32 3", self.typed("i32", 0)])
        if opcode == "extractvalue":
            pair = f"{{ i8, {type} }}"
            whole = f"{pair} " + self.pick(["undef", f"{{ i8 1, {self.typed(type, depth)} }}"])
            if self.random.random() < 0.5 and EXPRESSIONS["insertvalue"].holds_in(self.release):
                whole = f"{pair} insertvalue ({whole}, {self.typed(type, depth)}, 1)"
            return None if "vscale" in shape else (opcode, [whole, "1"])
        if opcode == "extractelement" and shape == "{}":
            return opcode, [self.typed(self.pick(self.shapes).format(lane), depth), index]
        if opcode == "insertelement" and shape != "{}":
            return opcode, [self.typed(type, depth), self.typed(lane, depth), index]
        if opcode == "shufflevector" and shape != "{}":
            # LLVM 14 forgets that the result is scalable when the mask is undefined.
            is_safe = self.release > 14 or "vscale" not in shape
            mask = self.pick(["zeroinitializer"] * 3 + ["undef"] * is_safe)
            if "vscale" not in shape and self.random.random() < 0.7:
                lanes = [self.pick(["0", "1", "2", "3", "undef"]) for _ in range(int(shape[1]))]
                mask = f"<{', '.join(f'i32 {each}' for each in lanes)}>"
            source = type if "vscale" in shape else f"<2 x {lane}>"
            halves = [self.typed(source, depth) for _ in range(2)]
            return opcode, [*halves, f"{shape.format('i32')} {mask}"]
        return None

    def _getelementptr(self, type, depth):
        shape, lane = split(type)
        if lane in INTEGERS or lane in FLOAT_BITS or "vscale" in shape:
            return None
        reached = source = self.pick(POINTEES)
        indices = [self._index(self.pick([shape, "{}"]))]
        while reached in MEMBERS and self.random.random() < 0.7:
            at = self.random.randrange(len(MEMBERS[reached]))
            is_field = reached == "%record"
            indices.append(f"i32 {at}" if is_field else self._index(self.pick([shape, "{}"])))
            reached = MEMBERS[reached][at]
        space = " addrspace(1)" * ("addrspace" in lane)
        if self.pointer(reached, space) != lane:
            return None
        base = self.pointer(source, space)
        is_spread = any(each[0] == "<" for each in indices) and self.random.random() < 0.7
        base = self.typed(base if is_spread else shape.format(base), depth)
        owners = [name for name, _, own, _ in VARIABLES if own == source]
        if not space and (is_spread or shape == "{}") and self.random.random() < 0.3:
            base = f"{self.pointer(source)} @{self.pick(owners)}"
        head = "getelementptr" + self.pick(["", " inbounds"])
        if self.random.random() < 0.1:
            if self.release >= 19:
                head += " inrange(-4, 8)"
            else:
                indices[-1] = f"inrange {indices[-1]}"
        return head, [source, base, *indices]

    def _index(self, shape):
        type = self.pick(["i64", "i64", "i32", "i8"])
        if shape != "{}":
            lanes = [f"{type} {self.pick([0, 0, 1, 5])}" for _ in range(int(shape[1]))]
            return f"{shape.format(type)} <{', '.join(lanes)}>"
        return f"{type} {self.pick([0, 0, 0, 0, 1, 1, 2, 4, 9, -1, self.leaf(type)])}"
