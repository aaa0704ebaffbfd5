"""Variables, aliases, ifuncs and comdats, and what they share with functions."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar, Self, TypeAlias

from llparse.ir.attrs.attributes import Attributes, AttributeSet, by_key, check_alignment
from llparse.ir.core.comments import Commented
from llparse.ir.core.fields import slots
from llparse.ir.core.objects import (
    NOWHERE,
    Check,
    Setting,
    Tracking,
    expect,
    expect_name,
    expect_word,
)
from llparse.ir.meta.attachments import Attachable
from llparse.ir.meta.metadata import Attached
from llparse.ir.operands.constants import Constant, ConstantAggregate
from llparse.ir.operands.values import Used
from llparse.ir.typesystem.types import (
    LABEL,
    METADATA,
    TOKEN,
    VOID,
    FunctionType,
    NamedStruct,
    PointerType,
    Type,
)
from llparse.messages import EditError, counted
from llparse.source import spell_name
from llparse.spec import globals as spec
from llparse.spec.releases import IFUNC_ATTACHMENTS, Feature

if TYPE_CHECKING:
    from llparse.ir.module import Module

Entity: TypeAlias = "GlobalValue | NamedStruct | Comdat"
"""What a module keeps in a table, under a name that can change."""


def one_of(words: Iterable[str], what: str, or_none: bool = False) -> Check:
    return lambda _, word: (or_none and word is None) or expect_word(word, words, what)


def of_class(cls: type, what: str, or_none: bool = False) -> Check:
    return lambda _, value: (or_none and value is None) or expect(value, cls, what)


class Comdat(Used):
    """A comdat: `$name = comdat any`. `module.comdats.add` makes one."""

    __slots__ = slots(scalars="_name _selection", bookkeeping="_module _origin")
    _tracking = Tracking.MODULE
    selection: Setting[spec.ComdatSelection] = Setting(
        one_of(spec.COMDAT_SELECTIONS, "selection kind")
    )
    """How the linker chooses among comdats of one name, such as "any" or "largest"."""

    def __init__(self, name: str, selection: str, origin: int = NOWHERE) -> None:
        self._module: Module | None = None
        self._name, self._selection, self._origin = name, selection, origin

    @property
    def module(self) -> Module | None:
        """The module that holds this, or None once it is erased."""
        return self._module

    @property
    def name(self) -> str:
        """The name without `$`."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        if expect_name(name) is None:
            raise EditError("a comdat needs a name")
        self._home().comdats._rename(self, name)

    def erase(self) -> None:
        """Remove this. That is refused while it has members."""
        self._home().erase(self)

    @property
    def _label(self) -> str:
        return f"${spell_name(self._name)}"


def linkage_problem(kind: str, linkage: str, is_declaration: bool) -> str | None:
    """Say why a global of some kind cannot have a linkage, if so."""
    if is_declaration and linkage not in spec.DECLARATION_LINKAGES:
        return f"a declaration cannot have the linkage '{linkage}'"
    if not is_declaration and linkage != "external" and linkage in spec.REFUSED_LINKAGES[kind]:
        return f"a defined {kind} cannot have the linkage '{linkage}'"
    return None


def _check_visibility(owner: GlobalValue, visibility: str) -> None:
    expect_word(visibility, spec.VISIBILITIES, "visibility")
    if visibility != "default" and owner._linkage in spec.LOCAL_LINKAGES:
        raise EditError(f"a global that is '{owner._linkage}' cannot be '{visibility}'")


def _check_dll_storage(owner: GlobalValue, storage: str | None) -> None:
    if storage is not None:
        expect_word(storage, spec.DLL_STORAGES, "DLL storage class")
        if owner._linkage in spec.LOCAL_LINKAGES:
            raise EditError(f"a global that is '{owner._linkage}' cannot be '{storage}'")
        if storage == "dllimport" and owner.dso_local:
            raise EditError("a global that is 'dso_local' cannot be 'dllimport'")


def _check_thread_local(owner: GlobalValue, model: str | None) -> None:
    if model is not None:
        expect_word(model, spec.TLS_MODELS, "thread-local model")
        if owner._kind == "function":
            raise EditError("a function cannot be thread-local")


class GlobalValue(Constant, Used, Commented):
    """The base of variables, functions, aliases and ifuncs. As a value, each is its address."""

    __slots__ = slots(
        scalars="_name _linkage _dso_local _visibility _dll_storage _thread_local _unnamed_addr"
        " _partition",
        types="_value_type",
        bookkeeping="_module _origin",
    )
    _tracking = Tracking.MODULE
    _kind: ClassVar[str]
    _type: PointerType

    visibility: Setting[spec.Visibility] = Setting(_check_visibility)
    """The visibility: "default", "hidden" or "protected"."""
    dll_storage: Setting[spec.DllStorage | None] = Setting(_check_dll_storage)
    """The DLL storage class: "dllimport", "dllexport" or None."""
    thread_local: Setting[spec.TlsModel | None] = Setting(_check_thread_local)
    """The TLS model, or None. A plain `thread_local` is "generaldynamic"."""
    unnamed_addr: Setting[spec.UnnamedAddr | None] = Setting(
        one_of(spec.UNNAMED_ADDRS, "keyword", True)
    )
    """Whether the address means nothing: "unnamed_addr", "local_unnamed_addr" or None."""
    partition: Setting[str | None] = Setting(of_class(str, "a partition", True))
    """The name of the loadable partition, or None."""

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("globals are made by llparse.Builder(module).add() or .declare()")

    @classmethod
    def _detached(cls, name: str | None, value_type: Type, type: PointerType) -> Self:
        """Make a global that is in no module yet, with the default of every other field."""
        self = object.__new__(cls)
        self._name, self._value_type, self._type = name, value_type, type
        self._set_defaults()
        return self

    def _set_defaults(self) -> None:
        self._module: Module | None = None
        self._name: str | None
        self._value_type: Type
        self._origin = NOWHERE
        self._linkage: spec.Linkage = "external"
        self._visibility, self._dso_local = "default", False
        self._dll_storage: str | None = None
        self._thread_local: str | None = None
        self._unnamed_addr: str | None = None
        self._partition: str | None = None

    @property
    def module(self) -> Module | None:
        """The module that holds this, or None once it is erased."""
        return self._module

    @property
    def type(self) -> PointerType:
        """The pointer type of its address. `value_type` is the type of what is there."""
        return self._type

    @property
    def name(self) -> str | None:
        """The name without `@`, or None for a global that goes by a number.

        A comdat of the same name follows a change. That is refused if assembly names the global.
        """
        return self._name

    @name.setter
    def name(self, name: str | None) -> None:
        self._home()._rename_global(self, expect_name(name))

    @property
    def value_type(self) -> Type:
        """The type of what is at the address."""
        return self._value_type

    @property
    def addrspace(self) -> int:
        """The address space that it lies in."""
        return self._type.addrspace

    @addrspace.setter
    def addrspace(self, addrspace: int) -> None:
        self._retype(self._value_type, addrspace)

    @property
    def is_declaration(self) -> bool:
        """Whether this is only declared here, and defined in another module."""
        return False

    @property
    def linkage(self) -> spec.Linkage:
        """The linkage, such as "external", "internal" or "linkonce_odr".

        Setting "private" or "internal" also resets the visibility and the DLL storage.

        A `linkonce` or `weak` global then leaves its comdat, which the linker may discard.
        """
        return self._linkage

    @linkage.setter
    def linkage(self, linkage: spec.Linkage) -> None:
        expect_word(linkage, spec.LINKAGES, "linkage")
        if linkage == self._linkage:
            return
        if problem := linkage_problem(self._kind, linkage, self.is_declaration):
            raise EditError(problem)
        self._home()._set_linkage(self, linkage)

    @property
    def dso_local(self) -> bool:
        """Whether `dso_local` is written, or follows from the linkage or the visibility."""
        return self._dso_local or self._implies_dso_local

    @dso_local.setter
    def dso_local(self, is_local: bool) -> None:
        if expect(is_local, bool, "'dso_local'") and self._dll_storage == "dllimport":
            raise EditError("a global that is 'dllimport' cannot be 'dso_local'")
        if not is_local and self._implies_dso_local:
            raise EditError(f"the linkage or visibility of {self._label} implies 'dso_local'")
        if is_local != self.dso_local:
            self._change(dso_local=is_local)

    @property
    def _implies_dso_local(self) -> bool:
        if self._linkage in spec.LOCAL_LINKAGES:
            return True
        return self._visibility != "default" and self._linkage != "extern_weak"

    def move_before(self, other: Self) -> None:
        """Move this before another global of its kind."""
        self._home()._table_of(self)._move(self, other, is_after=False)

    def move_after(self, other: Self) -> None:
        """Move this after another global of its kind."""
        self._home()._table_of(self)._move(self, other, is_after=True)

    def erase(self) -> None:
        """Remove this. That is refused while anything else uses it."""
        self._home().erase(self)

    def _retype(self, value_type: Type, addrspace: int, **fields: object) -> None:
        """Change the type, and with it any other fields."""
        type = PointerType(value_type if self._home()._is_typed else None, addrspace)
        if type is not self._type and (users := self.users):
            has = counted(len(users), "user")
            raise EditError(f"{self._label} has {has}, so its type cannot change to '{type}'")
        self._change(value_type=value_type, **fields)
        self._home()._editor.set(self, type=type)

    def _contents(self) -> dict[str, object]:
        implied = {"_dso_local": self.dso_local, "_partition": self._partition or None}
        return super()._contents() | implied

    @property
    def _label(self) -> str:
        if self._name is not None:
            return f"@{spell_name(self._name)}"
        return f"an unnamed {self._kind}" if self._module is None else self.reference + self._line


def _check_comdat(owner: GlobalObject, comdat: Comdat | None) -> None:
    if comdat is not None:
        expect(comdat, Comdat, "a comdat")
        if owner.is_declaration:
            raise EditError("a declaration cannot be in a comdat")


class GlobalObject(GlobalValue, Attachable):
    """A variable or a function."""

    __slots__ = slots(
        scalars="_section _align", types="_attributes", references="_comdat _attachments"
    )

    section: Setting[str | None] = Setting(of_class(str, "a section", True))
    """The name of the section, or None."""
    comdat: Setting[Comdat | None] = Setting(_check_comdat)
    """The comdat that this is a member of, or None."""
    align: Setting[int | None] = Setting(lambda _, align: align is None or check_alignment(align))
    """The alignment in bytes, or None if it is not written."""

    def _set_defaults(self) -> None:
        super()._set_defaults()
        self._section: str | None = None
        self._comdat: Comdat | None = None
        self._align: int | None = None
        self._attributes: Attributes = ()
        self._attachments = ()

    @property
    def attributes(self) -> AttributeSet:
        """The attributes of the function or variable itself, such as `nounwind`."""
        return AttributeSet._of_field(self, "attributes", "f", None)

    def _become_declaration(self) -> None:
        self._home()._undefine(self)

    def _become_definition(self) -> None:
        if self._linkage == "extern_weak":
            self._change(linkage="weak")
        if self._dll_storage == "dllimport":
            self._change(dll_storage=None)

    def _contents(self) -> dict[str, object]:
        own = {"_attributes": by_key(self._attributes), "_section": self._section or None}
        return super()._contents() | own


def check_variable_type(type: Type) -> None:
    if expect(type, Type, "a type") in (VOID, LABEL, METADATA, TOKEN):
        raise EditError(f"a variable cannot have the type '{type}'")
    if isinstance(type, FunctionType):
        raise EditError(f"a variable cannot have the type '{type}'; use 'declare' for a function")


class GlobalVariable(GlobalObject):
    """A global variable, such as `@name = global i32 0`."""

    __slots__ = slots(
        scalars="_is_constant _externally_initialized _code_model _sanitizer_flags",
        references="_value",
    )
    _kind = "variable"

    is_constant: Setting[bool] = Setting(of_class(bool, "'is_constant'"))
    """Whether it is written as `constant`, and so is never stored to."""
    externally_initialized: Setting[bool] = Setting(of_class(bool, "'externally_initialized'"))
    """Whether something outside may set it before the program starts."""

    def _set_defaults(self) -> None:
        super()._set_defaults()
        self._value: Constant | list[Constant] | None = None
        """The initializer, or the list of its elements while a large one is being edited."""
        self._is_constant = self._externally_initialized = False
        self._code_model: spec.CodeModel | None = None
        self._sanitizer_flags: frozenset[str] = frozenset()

    @property
    def is_declaration(self) -> bool:
        """Whether the variable has no initializer."""
        return self._value is None

    @property
    def _initializer(self) -> Constant | None:
        value = self._value
        return ConstantAggregate(self._value_type, value) if isinstance(value, list) else value

    @property
    def value_type(self) -> Type:
        """The type of what is stored. For a definition, see `replace_initializer`."""
        return self._value_type

    @value_type.setter
    def value_type(self, type: Type) -> None:
        check_variable_type(type)
        if self._value is not None and type is not self._value_type:
            raise EditError(f"{self._label} has an initializer: use replace_initializer()")
        self._retype(type, self.addrspace)

    @property
    def initializer(self) -> Constant | None:
        """The initial value. Setting None makes this an external declaration."""
        if isinstance(self._value, list) and self._module is not None:
            self._module._editor.pack_initializers()
        return self._initializer

    @initializer.setter
    def initializer(self, value: Constant | None) -> None:
        if value is None:
            if self._value is not None:
                self._change(value=None)
                self._become_declaration()
        elif expect(value, Constant, "an initializer")._type is self._value_type:
            self.replace_initializer(value)
        else:
            raise EditError(
                f"{self._label} holds '{self._value_type}', not '{value._type}';"
                " replace_initializer() also changes the type"
            )

    def replace_initializer(self, value: Constant) -> None:
        """Set an initializer of any type. With typed pointers, a new type needs no users."""
        check_variable_type(expect(value, Constant, "an initializer")._type)
        was_declaration = self.is_declaration
        self._retype(value._type, self.addrspace, value=value)
        if was_declaration:
            self._become_definition()

    @property
    def code_model(self) -> spec.CodeModel | None:
        """The code model for this variable, such as "large", or None."""
        return self._code_model

    @code_model.setter
    def code_model(self, model: spec.CodeModel | None) -> None:
        if model is not None:
            expect_word(model, spec.CODE_MODELS, "code model")
        if model != self._code_model:
            self._change([spec.CODE_MODEL] * (model is not None), code_model=model)

    @property
    def sanitizer_flags(self) -> frozenset[str]:
        """Keywords such as `no_sanitize_address`."""
        return self._sanitizer_flags

    @sanitizer_flags.setter
    def sanitizer_flags(self, flags: Iterable[str]) -> None:
        flags = frozenset(expect_word(each, spec.SANITIZER_FLAGS, "flag") for each in flags)
        if flags != self._sanitizer_flags:
            self._change(map(sanitizer_feature, flags), sanitizer_flags=flags)

    def _contents(self) -> dict[str, object]:
        return super()._contents() | {"_value": self._initializer}


def sanitizer_feature(flag: str) -> Feature:
    return spec.SANITIZER_FLAGS[flag].called(f"'{flag}'")


class IndirectSymbol(GlobalValue):
    """An alias or an ifunc."""

    __slots__ = slots(references="_target")
    _target: Constant

    @property
    def value_type(self) -> Type:
        """The type of what is at the address."""
        return self._value_type

    @value_type.setter
    def value_type(self, type: Type) -> None:
        if self._home()._is_typed and type is not self._value_type:
            raise EditError(f"with typed pointers, the type of {self._label} follows its target")
        self._retype(expect(type, Type, "a type"), self.addrspace)

    @property
    def addrspace(self) -> int:
        """The address space, which is that of the aliasee or resolver."""
        return self._type.addrspace

    @addrspace.setter
    def addrspace(self, addrspace: int) -> None:
        if addrspace != self.addrspace:
            raise EditError(f"the address space of {self._label} follows its target")

    def _retarget(self, target: Constant) -> None:
        if expect(target, Constant, "the target")._type is not self._target._type:
            raise EditError(f"{self._label} needs a '{self._target._type}', not '{target._type}'")
        if target is not self._target:
            self._change(target=target)


class GlobalAlias(IndirectSymbol):
    """An alias, such as `@name = alias i32, ptr @other`."""

    __slots__ = ()
    _kind = "alias"

    @property
    def aliasee(self) -> Constant:
        """The global, or constant expression, that this is another name for."""
        return self._target

    @aliasee.setter
    def aliasee(self, aliasee: Constant) -> None:
        self._retarget(aliasee)


class GlobalIFunc(IndirectSymbol, Attachable):
    """An indirect function, such as `@name = ifunc void (), ptr @resolver`."""

    __slots__ = slots(references="_attachments")
    _kind = "ifunc"

    def _set_defaults(self) -> None:
        super()._set_defaults()
        self._attachments = ()

    @property
    def resolver(self) -> Constant:
        """The function that returns the address when the program is loaded."""
        return self._target

    @resolver.setter
    def resolver(self, resolver: Constant) -> None:
        self._retarget(resolver)

    def _check_attachments(self, attached: Attached) -> None:
        self._home()._editor.inference.require([IFUNC_ATTACHMENTS] * bool(attached))
