"""Debug info that LLVM's verifier keeps. Fields come in any order, with or without defaults."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from llparse.spec.debuginfo import NODES
from llparse.testing.generator.draft import Draft

_Fields: TypeAlias = dict[str, object]

_TYPE_FLAGS = ("DIFlagPublic", "DIFlagArtificial", "DIFlagPrototyped", "0", "64")
_OPERATIONS = ("DW_OP_deref", "DW_OP_plus_uconst, 8", "DW_OP_constu, 3, DW_OP_minus", "6", "35, 1")
# From each release on, what LLVM makes the attributes of the debug intrinsics.
_INTRINSIC_ATTRIBUTES = {
    7: "speculatable readnone nounwind",
    10: "willreturn speculatable readnone nounwind",
    12: "willreturn speculatable readnone nounwind nosync nofree",
    15: "willreturn speculatable readnone nounwind nosync nofree nocallback",
    16: "memory(none) willreturn speculatable nounwind nosync nofree nocallback",
}


def _since(kind: str, field: str) -> int:
    return NODES[kind].fields[field].since


class DebugInfo:
    """Writes one compile unit and its nodes."""

    def __init__(self, draft: Draft, seeds: Sequence[int]) -> None:
        self._draft, self._dice = draft, draft.dice
        self._unit = draft.number("!")
        self._files = [self._file() for _ in range(2)]
        self._scopes = ["null", self._unit, *self._files]
        self._types = [self._basic_type()]
        self._enums: list[str] = []
        self._imports: list[str] = []
        self._variables: list[str] = []
        self._macros: list[str] = []
        self._intrinsics: set[str] = set()
        for seed in seeds:
            self._dice.seed(seed)
            self._add_entity()

    def _node(
        self,
        kind: str,
        required: _Fields,
        optional: _Fields | None = None,
        is_distinct: bool = False,
        reference: str | None = None,
    ) -> str:
        dice = self._dice
        fields = required | {key: each for key, each in (optional or {}).items() if dice.chance()}
        for name in [each for each in fields if self._draft.release < _since(kind, each)]:
            del fields[name]
        if kind.endswith("Type") and "line" in fields and self._draft.release >= 23:
            fields.setdefault("file", self._files[0])
        listed = ", ".join(f"{key}: {value}" for key, value in dice.shuffled(fields.items()))
        text = f"!{kind}({listed})"
        if not is_distinct and not reference and dice.chance(0.2):
            return text
        return self._draft.define("distinct " * is_distinct + text, reference)

    def _list(self, nodes: Iterable[str]) -> str:
        text = f"!{{{', '.join(nodes)}}}"
        return text if self._dice.chance(0.3) else self._draft.define(text)

    def _bool(self) -> str:
        return self._dice.one("true", "false")

    def _type(self) -> str:
        return self._dice.choice(self._types)

    def _place(self) -> _Fields:
        return {"file": self._dice.choice(self._files), "line": self._dice.bits(32)}

    def _extent(self) -> _Fields:
        flags = " | ".join(self._dice.some(_TYPE_FLAGS, 3, 1))
        return {"size": self._dice.bits(64), "align": self._dice.one(0, 8, 64), "flags": flags}

    def _file(self) -> str:
        dice = self._dice
        fields: _Fields = {"filename": dice.string(), "directory": dice.one('""', dice.string())}
        if dice.chance():
            fields |= {"checksumkind": "CSK_MD5", "checksum": f'"{dice.getrandbits(128):032x}"'}
        return self._node("DIFile", fields)

    def _add_entity(self) -> None:
        dice = self._dice
        kind = dice.randrange(9)
        if kind < 6:
            makers = (self._basic_type, self._derived_type, self._struct, self._struct)
            self._types.append((*makers, self._array, self._enum)[kind]())
        elif kind == 6:
            optional: _Fields = {"name": dice.string(), "exportSymbols": self._bool()}
            scope: _Fields = {"scope": dice.choice(self._scopes)}
            self._scopes.append(self._node("DINamespace", scope, optional))
        elif kind == 7:
            fields: _Fields = {"tag": "DW_TAG_imported_declaration", "scope": self._unit}
            optional = {"entity": self._type(), "name": dice.string(), **self._place()}
            self._imports.append(self._node("DIImportedEntity", fields, optional))
        else:
            fields = {"type": dice.one("DW_MACINFO_define", 1, 2), "name": dice.string()}
            self._macros.append(self._node("DIMacro", fields, {"line": 3, "value": '"1"'}))

    def _basic_type(self) -> str:
        dice = self._dice
        optional: _Fields = {
            "tag": dice.one("DW_TAG_base_type", 36, "DW_TAG_unspecified_type"),
            "name": dice.string(),
            "encoding": dice.one("DW_ATE_signed", "DW_ATE_UTF", 0, 4, 200),
            **self._extent(),
            "num_extra_inhabitants": dice.bits(32),
        }
        return self._node("DIBasicType", {}, optional)

    def _derived_type(self, tag: str | None = None, scope: str | None = None) -> str:
        dice = self._dice
        tag = tag or dice.one("DW_TAG_pointer_type", "DW_TAG_typedef", "DW_TAG_const_type", "15")
        optional: _Fields = {
            # LLVM takes members of one name in an identified struct for the same.
            "name": dice.string(dice.data() + b"%d" % dice.getrandbits(32)),
            "scope": scope or dice.choice(self._scopes),
            "offset": dice.bits(64),
            **self._place(),
            **self._extent(),
        }
        if tag == "DW_TAG_pointer_type":
            optional["dwarfAddressSpace"] = dice.one(0, 1)
        fields: _Fields = {"tag": tag, "baseType": dice.one("null", *self._types)}
        return self._node("DIDerivedType", fields, optional)

    def _struct(self) -> str:
        dice, reference = self._dice, self._draft.number("!")
        members = [self._derived_type("DW_TAG_member", reference) for _ in dice.times(3)]
        parameters: list[tuple[str, _Fields]] = [
            ("DITemplateTypeParameter", {"type": self._type()}),
            ("DITemplateValueParameter", {"value": f"i32 {dice.integer(32)}"}),
        ]
        parameter = dice.choice(parameters)
        optional: _Fields = {
            "name": dice.string(),
            "scope": dice.choice(self._scopes),
            "identifier": f'"_ZTS{reference[1:]}"',
            "runtimeLang": dice.one(0, "DW_LANG_ObjC", 4),
            "vtableHolder": dice.one(reference, self._type()),
            "templateParams": self._list([self._node(*parameter, {"defaulted": self._bool()})]),
            **self._place(),
            **self._extent(),
        }
        fields: _Fields = {"tag": "DW_TAG_structure_type", "elements": self._list(members)}
        return self._node("DICompositeType", fields, optional, dice.chance(), reference)

    def _array(self) -> str:
        dice = self._dice
        bounds: _Fields = {"lowerBound": dice.one(0, -5), "stride": dice.one(0, self.expression())}
        subrange = self._node("DISubrange", {"count": dice.one(-1, 0, 2**63 - 1)}, bounds)
        fields: _Fields = {"tag": "DW_TAG_array_type", "baseType": self._type()}
        optional: _Fields = {"elements": self._list([subrange]), **self._extent()}
        return self._node("DICompositeType", fields, optional)

    def _enum(self) -> str:
        dice = self._dice
        values: tuple[_Fields, ...] = (
            {
                "value": dice.bits(dice.one(8, 64, *self._draft.since(11, 128))),
                "isUnsigned": "true",
            },
            {"value": dice.bits(64) - 2**63},
        )
        cases = [self._node("DIEnumerator", {"name": dice.string(), **each}) for each in values]
        fields: _Fields = {"tag": "DW_TAG_enumeration_type", "elements": self._list(cases)}
        self._enums.append(self._node("DICompositeType", fields, self._place()))
        return self._enums[-1]

    def expression(self) -> str:
        text = f"!DIExpression({', '.join(self._dice.some(_OPERATIONS, 2))})"
        return text if self._dice.chance(0.7) else self._draft.define(text)

    def global_variable(self) -> str:
        dice = self._dice
        optional: _Fields = {
            "linkageName": dice.string(),
            "scope": dice.choice(self._scopes),
            "isLocal": self._bool(),
            "isDefinition": self._bool(),
            **self._place(),
        }
        fields: _Fields = {"name": dice.string(), "type": self._type()}
        variable = self._node("DIGlobalVariable", fields, optional, dice.chance())
        fields = {"var": variable, "expr": self.expression()}
        self._variables.append(self._node("DIGlobalVariableExpression", fields))
        return self._variables[-1]

    def subprogram(self) -> list[str]:
        """Return the scopes of a new function. The first is the function itself."""
        dice = self._dice
        signature = self._list([dice.one("null", *self._types) for _ in dice.times(3, 1)])
        convention: _Fields = {"cc": dice.one(0, "DW_CC_normal", "DW_CC_LLVM_Swift")}
        flags = ["DISPFlagDefinition", *dice.some(("DISPFlagOptimized", "DISPFlagLocalToUnit"))]
        fields: _Fields = {
            "unit": self._unit,
            "type": self._node("DISubroutineType", {"types": signature}, convention),
            **self._place(),
            **dice.one(
                {"spFlags": " | ".join(dice.shuffled(flags))},
                {"isLocal": self._bool(), "isOptimized": self._bool()},
            ),
        }
        optional: _Fields = {
            "name": dice.string(),
            "linkageName": dice.string(),
            "scope": dice.choice(self._scopes),
            "scopeLine": dice.bits(32),
            "thisAdjustment": dice.one(0, -8),
            "flags": "DIFlagNoReturn | DIFlagPrototyped",
            "retainedNodes": "!{}",
        }
        scopes = [self._node("DISubprogram", fields, optional, is_distinct=True)]
        for _ in dice.times(2):
            parent: _Fields = {"scope": dice.choice(scopes)}
            line: _Fields = {
                "line": dice.bits(32) or 1,
                **parent,
            }  # older releases want one with a column
            place: _Fields = {"column": dice.bits(16), "file": self._files[0]}
            switch: _Fields = {"discriminator": dice.bits(8), **parent}
            if dice.one(True, False):
                scopes.append(self._node("DILexicalBlock", line, place, is_distinct=True))
            else:
                scopes.append(self._node("DILexicalBlockFile", switch))
        return scopes

    def location(self, scopes: Sequence[str], is_distinct: bool = False) -> str:
        dice = self._dice
        optional: _Fields = {
            "line": dice.bits(32),
            "column": dice.bits(16),
            "isImplicitCode": self._bool(),
        }
        fields: _Fields = {"scope": dice.choice(scopes)}
        if dice.chance(0.05):
            # Bitcode forgets that an instruction's own location is distinct.
            caller = self.location(scopes, is_distinct=dice.chance())
            fields = {"scope": self.subprogram()[0], "inlinedAt": caller}
        return self._node("DILocation", fields, optional, is_distinct)

    def record(self, scopes: Sequence[str], values: Sequence[str]) -> str:
        """Return a debug record for some typed values, or a call in the releases before those."""
        dice = self._dice
        scope: _Fields = {"scope": dice.choice(scopes)}
        location = self._node("DILocation", scope, {"line": 1})
        if not values:
            fields: _Fields = {
                "name": dice.string(),
                **scope,
                **self._place(),
                "line": dice.randint(1, 9),
            }
            kind, operands = "label", [self._node("DILabel", fields)]
        else:
            optional: _Fields = {"name": dice.string(), "type": self._type(), **self._place()}
            variable = self._node("DILocalVariable", scope, optional)
            kind, operands = "value", [values[0], variable, self.expression()]
            if len(values) > 1 and self._draft.release >= 13:
                total = "DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value"
                operands[::2] = f"!DIArgList({', '.join(values)})", f"!DIExpression({total})"
        if self._draft.release >= 19:
            return f"#dbg_{kind}({', '.join(operands)}, {location})"
        self._intrinsics.add(f"@llvm.dbg.{kind}({', '.join(['metadata'] * len(operands))})")
        arguments = ", ".join(f"metadata {each}" for each in operands)
        return f"call void @llvm.dbg.{kind}({arguments}), !dbg {location}"

    def finish(self) -> None:
        draft, dice = self._draft, self._dice
        fields: _Fields = {
            "language": dice.one("DW_LANG_C99", "DW_LANG_Rust", 4, 0x9000),
            "file": dice.choice(self._files),
            "enums": self._list(self._enums),
            "retainedTypes": self._list(self._types),
            "globals": self._list(self._variables),
            "imports": self._list(self._imports),
            "macros": self._list(self._macros),
        }
        optional: _Fields = {
            "producer": dice.string(),
            "isOptimized": self._bool(),
            "emissionKind": dice.one("FullDebug", "LineTablesOnly", 1),
            "splitDebugInlining": self._bool(),
            "nameTableKind": dice.one("None", "Default", 1),
            "dwoId": dice.bits(64),
        }
        self._node("DICompileUnit", fields, optional, True, self._unit)
        version = draft.define('!{i32 2, !"Debug Info Version", i32 3}')
        attributes = _INTRINSIC_ATTRIBUTES[
            max(n for n in _INTRINSIC_ATTRIBUTES if n <= draft.release)
        ]
        draft.statements += [
            f"!llvm.dbg.cu = !{{{self._unit}}}",
            f"!llvm.module.flags = !{{{version}}}",
            *(f"declare void {each} {attributes}" for each in sorted(self._intrinsics)),
        ]
