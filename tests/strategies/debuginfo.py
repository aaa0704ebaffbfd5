"""Debug info that LLVM's verifier keeps. Fields come in any order, with or without defaults."""

from llparse.spec.debuginfo import NODES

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


def _since(kind, field):
    return NODES[kind].fields[field].since


class DebugInfo:
    def __init__(self, draft, seeds):
        self._draft, self._dice = draft, draft.dice
        self._unit = draft.number("!")
        self._files = [self._file() for _ in range(2)]
        self._scopes = ["null", self._unit, *self._files]
        self._types = [self._basic_type()]
        self._enums, self._imports, self._variables, self._macros = [], [], [], []
        self._intrinsics = set()
        for seed in seeds:
            self._dice.seed(seed)
            self._add_entity()

    def _node(self, kind, required, optional=None, is_distinct=False, reference=None):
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

    def _list(self, nodes):
        text = f"!{{{', '.join(nodes)}}}"
        return text if self._dice.chance(0.3) else self._draft.define(text)

    def _bool(self):
        return self._dice.one("true", "false")

    def _type(self):
        return self._dice.choice(self._types)

    def _place(self):
        return {"file": self._dice.choice(self._files), "line": self._dice.bits(32)}

    def _extent(self):
        flags = " | ".join(self._dice.some(_TYPE_FLAGS, 3, 1))
        return {"size": self._dice.bits(64), "align": self._dice.one(0, 8, 64), "flags": flags}

    def _file(self):
        dice = self._dice
        fields = {"filename": dice.string(), "directory": dice.one('""', dice.string())}
        if dice.chance():
            fields |= {"checksumkind": "CSK_MD5", "checksum": f'"{dice.getrandbits(128):032x}"'}
        return self._node("DIFile", fields)

    def _add_entity(self):
        dice = self._dice
        kind = dice.randrange(9)
        if kind < 6:
            makers = (self._basic_type, self._derived_type, self._struct, self._struct)
            self._types.append((*makers, self._array, self._enum)[kind]())
        elif kind == 6:
            optional = {"name": dice.string(), "exportSymbols": self._bool()}
            scope = {"scope": dice.choice(self._scopes)}
            self._scopes.append(self._node("DINamespace", scope, optional))
        elif kind == 7:
            fields = {"tag": "DW_TAG_imported_declaration", "scope": self._unit}
            optional = {"entity": self._type(), "name": dice.string(), **self._place()}
            self._imports.append(self._node("DIImportedEntity", fields, optional))
        else:
            fields = {"type": dice.one("DW_MACINFO_define", 1, 2), "name": dice.string()}
            self._macros.append(self._node("DIMacro", fields, {"line": 3, "value": '"1"'}))

    def _basic_type(self):
        dice = self._dice
        optional = {
            "tag": dice.one("DW_TAG_base_type", 36, "DW_TAG_unspecified_type"),
            "name": dice.string(),
            "encoding": dice.one("DW_ATE_signed", "DW_ATE_UTF", 0, 4, 200),
            **self._extent(),
            "num_extra_inhabitants": dice.bits(32),
        }
        return self._node("DIBasicType", {}, optional)

    def _derived_type(self, tag=None, scope=None):
        dice = self._dice
        tag = tag or dice.one("DW_TAG_pointer_type", "DW_TAG_typedef", "DW_TAG_const_type", 15)
        optional = {
            # LLVM takes members of one name in an identified struct for the same.
            "name": dice.string(dice.data() + b"%d" % dice.getrandbits(32)),
            "scope": scope or dice.choice(self._scopes),
            "offset": dice.bits(64),
            **self._place(),
            **self._extent(),
        }
        if tag == "DW_TAG_pointer_type":
            optional["dwarfAddressSpace"] = dice.one(0, 1)
        fields = {"tag": tag, "baseType": dice.one("null", *self._types)}
        return self._node("DIDerivedType", fields, optional)

    def _struct(self):
        dice, reference = self._dice, self._draft.number("!")
        members = [self._derived_type("DW_TAG_member", reference) for _ in dice.times(3)]
        parameter = dice.one(
            ("DITemplateTypeParameter", {"type": self._type()}),
            ("DITemplateValueParameter", {"value": f"i32 {dice.integer(32)}"}),
        )
        optional = {
            "name": dice.string(),
            "scope": dice.choice(self._scopes),
            "identifier": f'"_ZTS{reference[1:]}"',
            "runtimeLang": dice.one(0, "DW_LANG_ObjC", 4),
            "vtableHolder": dice.one(reference, self._type()),
            "templateParams": self._list([self._node(*parameter, {"defaulted": self._bool()})]),
            **self._place(),
            **self._extent(),
        }
        fields = {"tag": "DW_TAG_structure_type", "elements": self._list(members)}
        return self._node("DICompositeType", fields, optional, dice.chance(), reference)

    def _array(self):
        dice = self._dice
        bounds = {"lowerBound": dice.one(0, -5), "stride": dice.one(0, self.expression())}
        subrange = self._node("DISubrange", {"count": dice.one(-1, 0, 2**63 - 1)}, bounds)
        fields = {"tag": "DW_TAG_array_type", "baseType": self._type()}
        optional = {"elements": self._list([subrange]), **self._extent()}
        return self._node("DICompositeType", fields, optional)

    def _enum(self):
        dice = self._dice
        values = (
            {
                "value": dice.bits(dice.one(8, 64, *self._draft.since(11, 128))),
                "isUnsigned": "true",
            },
            {"value": dice.bits(64) - 2**63},
        )
        cases = [self._node("DIEnumerator", {"name": dice.string(), **each}) for each in values]
        fields = {"tag": "DW_TAG_enumeration_type", "elements": self._list(cases)}
        self._enums.append(self._node("DICompositeType", fields, self._place()))
        return self._enums[-1]

    def expression(self):
        text = f"!DIExpression({', '.join(self._dice.some(_OPERATIONS, 2))})"
        return text if self._dice.chance(0.7) else self._draft.define(text)

    def global_variable(self):
        dice = self._dice
        optional = {
            "linkageName": dice.string(),
            "scope": dice.choice(self._scopes),
            "isLocal": self._bool(),
            "isDefinition": self._bool(),
            **self._place(),
        }
        fields = {"name": dice.string(), "type": self._type()}
        variable = self._node("DIGlobalVariable", fields, optional, dice.chance())
        fields = {"var": variable, "expr": self.expression()}
        self._variables.append(self._node("DIGlobalVariableExpression", fields))
        return self._variables[-1]

    def subprogram(self):
        """Return the scopes of a new function. The first is the function itself."""
        dice = self._dice
        signature = self._list([dice.one("null", *self._types) for _ in dice.times(3, 1)])
        convention = {"cc": dice.one(0, "DW_CC_normal", "DW_CC_LLVM_Swift")}
        flags = ["DISPFlagDefinition", *dice.some(("DISPFlagOptimized", "DISPFlagLocalToUnit"))]
        fields = {
            "unit": self._unit,
            "type": self._node("DISubroutineType", {"types": signature}, convention),
            **self._place(),
            **dice.one(
                {"spFlags": " | ".join(dice.shuffled(flags))},
                {"isLocal": self._bool(), "isOptimized": self._bool()},
            ),
        }
        optional = {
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
            parent = {"scope": dice.choice(scopes)}
            line = {"line": dice.bits(32) or 1, **parent}  # older releases want one with a column
            block = (
                "DILexicalBlock",
                line,
                {"column": dice.bits(16), "file": self._files[0]},
                True,
            )
            switch = ("DILexicalBlockFile", {"discriminator": dice.bits(8), **parent})
            scopes.append(self._node(*dice.one(block, switch)))
        return scopes

    def location(self, scopes, is_distinct=False):
        dice = self._dice
        optional = {"line": dice.bits(32), "column": dice.bits(16), "isImplicitCode": self._bool()}
        fields = {"scope": dice.choice(scopes)}
        if dice.chance(0.05):
            # Bitcode forgets that an instruction's own location is distinct.
            caller = self.location(scopes, is_distinct=dice.chance())
            fields = {"scope": self.subprogram()[0], "inlinedAt": caller}
        return self._node("DILocation", fields, optional, is_distinct)

    def record(self, scopes, values):
        """Return a debug record for some typed values, or a call in the releases before those."""
        dice, scope = self._dice, {"scope": self._dice.choice(scopes)}
        location = self._node("DILocation", scope, {"line": 1})
        if not values:
            fields = {"name": dice.string(), **scope, **self._place(), "line": dice.randint(1, 9)}
            kind, operands = "label", [self._node("DILabel", fields)]
        else:
            optional = {"name": dice.string(), "type": self._type(), **self._place()}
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

    def finish(self):
        draft, dice = self._draft, self._dice
        fields = {
            "language": dice.one("DW_LANG_C99", "DW_LANG_Rust", 4, 0x9000),
            "file": dice.choice(self._files),
            "enums": self._list(self._enums),
            "retainedTypes": self._list(self._types),
            "globals": self._list(self._variables),
            "imports": self._list(self._imports),
            "macros": self._list(self._macros),
        }
        optional = {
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
