"""The tags of operand bundles.

The column for inlining says whether a call that has the bundle can be inlined, and the one for
outlining whether the call can move to another function.
"""

from llparse.spec.meanings.columns import Meaning
from llparse.spec.meanings.shorthand import (
    BINDING,
    CONVENTION,
    FORBIDDEN,
    IGNORED,
    INHERITED,
    NONE,
    OWN_RULE,
    PROMISE,
    UNSPLIT,
    since,
)
from llparse.spec.releases import ALWAYS

BUNDLES = {
    "deopt": Meaning(
        ALWAYS,
        BINDING,
        OWN_RULE,
        INHERITED,
        NONE,
        why='Its values go in front of those of each inlined "deopt" bundle.',
    ),
    "funclet": Meaning(
        ALWAYS,
        BINDING,
        OWN_RULE,
        INHERITED,
        NONE,
        why="The inlined calls and pads join the call's funclet.",
    ),
    "gc-transition": Meaning(ALWAYS, BINDING, FORBIDDEN, INHERITED, NONE),
    "cfguardtarget": Meaning(since(10), BINDING, FORBIDDEN, INHERITED, NONE),
    "gc-live": Meaning(since(11), BINDING, FORBIDDEN, INHERITED, NONE),
    "preallocated": Meaning(
        since(11),
        CONVENTION,
        FORBIDDEN,
        UNSPLIT,
        NONE,
        why="The arguments lie in the frame that set the call up.",
    ),
    "clang.arc.attachedcall": Meaning(
        since(13),
        BINDING,
        FORBIDDEN,
        INHERITED,
        NONE,
        why="LLVM inlines it by rewriting the callee's retains and releases.",
    ),
    "ptrauth": Meaning(since(15), BINDING, FORBIDDEN, INHERITED, NONE),
    "kcfi": Meaning(
        since(16), BINDING, IGNORED, INHERITED, NONE, why="A direct call is not checked."
    ),
    "convergencectrl": Meaning(
        since(17),
        BINDING,
        OWN_RULE,
        INHERITED,
        NONE,
        why="Its token replaces the callee's `llvm.experimental.convergence.entry`.",
    ),
    "deactivation-symbol": Meaning(since(22), BINDING, FORBIDDEN, INHERITED, NONE),
    # On `llvm.assume`, where the name of any other attribute is a tag too
    "align": Meaning(since(11), PROMISE, IGNORED, INHERITED, NONE),
    "cold": Meaning(since(11), PROMISE, IGNORED, INHERITED, NONE),
    "dereferenceable": Meaning(since(11), PROMISE, IGNORED, INHERITED, NONE),
    "dereferenceable_or_null": Meaning(since(11), PROMISE, IGNORED, INHERITED, NONE),
    "ignore": Meaning(since(11), PROMISE, IGNORED, INHERITED, NONE),
    "nonnull": Meaning(since(11), PROMISE, IGNORED, INHERITED, NONE),
    "noundef": Meaning(since(11), PROMISE, IGNORED, INHERITED, NONE),
    "separate_storage": Meaning(since(16), PROMISE, IGNORED, INHERITED, NONE),
}
