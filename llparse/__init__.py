"""Read, edit, check and write textual LLVM IR."""

from importlib import import_module
from typing import TYPE_CHECKING

from llparse.garbage import collection_paused
from llparse.pickled import register_old_modules

__version__ = "0.2.0"

if TYPE_CHECKING:
    from llparse import ir
    from llparse.analysis.data import c_string
    from llparse.analysis.dominance import (
        Dominators,
        dominators,
        post_dominators,
        reverse_postorder,
    )
    from llparse.analysis.evaluation import fold
    from llparse.analysis.loops import Loop, loops
    from llparse.api import check_file, load, parse, save, unparse
    from llparse.batch.mapping import FileResult, map_files
    from llparse.builder.builder import Builder
    from llparse.builder.cursor import Cursor
    from llparse.comparing.differences import diff
    from llparse.comparing.fingerprints import fingerprint
    from llparse.comparing.hunks import Difference
    from llparse.conversion import convert
    from llparse.ir.module import Module
    from llparse.messages import ConvertError, Diagnostic, EditError, Error, LinkError, ParseError
    from llparse.printer.dot import to_dot
    from llparse.syntax.larktrees import parse_tree, tokens
    from llparse.transforms.cloning import clone
    from llparse.transforms.edges import split_edge
    from llparse.transforms.extracting import extract
    from llparse.transforms.inlining import inline
    from llparse.transforms.linking import link
    from llparse.transforms.outlining import outline
    from llparse.transforms.signatures import change_signature
    from llparse.transforms.strip import strip_debug_info
    from llparse.verifier import verify

__all__ = [
    "Builder",
    "ConvertError",
    "Cursor",
    "Diagnostic",
    "Difference",
    "Dominators",
    "EditError",
    "Error",
    "FileResult",
    "LinkError",
    "Loop",
    "Module",
    "ParseError",
    "__version__",
    "c_string",
    "change_signature",
    "check_file",
    "clone",
    "convert",
    "diff",
    "dominators",
    "extract",
    "fingerprint",
    "fold",
    "inline",
    "ir",
    "link",
    "load",
    "loops",
    "map_files",
    "outline",
    "parse",
    "parse_tree",
    "post_dominators",
    "reverse_postorder",
    "save",
    "split_edge",
    "strip_debug_info",
    "to_dot",
    "tokens",
    "unparse",
    "verify",
]

# Each is imported on first use, so that `llparse --help` and small checks start quickly.
_HOMES = {
    **dict.fromkeys(("ConvertError", "EditError", "LinkError", "ParseError"), "llparse.messages"),
    **dict.fromkeys(("Diagnostic", "Error"), "llparse.messages"),
    **dict.fromkeys(("load", "parse", "save", "unparse"), "llparse.api"),
    "Module": "llparse.api",
    "check_file": "llparse.api",
    **dict.fromkeys(("FileResult", "map_files"), "llparse.batch.mapping"),
    "Builder": "llparse.builder.builder",
    "Cursor": "llparse.builder.cursor",
    **dict.fromkeys(("Dominators", "dominators", "post_dominators"), "llparse.analysis.dominance"),
    **dict.fromkeys(("Loop", "loops"), "llparse.analysis.loops"),
    "diff": "llparse.comparing.differences",
    "Difference": "llparse.comparing.hunks",
    "fingerprint": "llparse.comparing.fingerprints",
    "to_dot": "llparse.printer.dot",
    "reverse_postorder": "llparse.analysis.dominance",
    **dict.fromkeys(("parse_tree", "tokens"), "llparse.syntax.larktrees"),
    "c_string": "llparse.analysis.data",
    "fold": "llparse.analysis.evaluation",
    "verify": "llparse.verifier",
    "clone": "llparse.transforms.cloning",
    "convert": "llparse.conversion",
    "extract": "llparse.transforms.extracting",
    "inline": "llparse.transforms.inlining",
    "outline": "llparse.transforms.outlining",
    "change_signature": "llparse.transforms.signatures",
    "split_edge": "llparse.transforms.edges",
    "link": "llparse.transforms.linking",
    "strip_debug_info": "llparse.transforms.strip",
}


register_old_modules()


def _imported(name: str) -> object:
    if name == "ir":
        return import_module("llparse.ir")
    if name not in _HOMES:
        raise AttributeError(f"module 'llparse' has no attribute {name!r}")
    with collection_paused():
        value = globals()[name] = getattr(import_module(_HOMES[name]), name)
    if not isinstance(value, type):  # Each public class names its module itself.
        value.__module__ = __name__
    return value


if not TYPE_CHECKING:  # A type checker would take it to mean that every name exists.
    __getattr__ = _imported


def __dir__() -> list[str]:
    return __all__
