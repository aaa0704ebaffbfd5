"""What each attribute, attachment, module flag and operand bundle means to an edit.

Each function here returns None for a word with no row, which is the user's own or a fork's.
"""

from collections.abc import Mapping

from llparse.spec.meanings.attachments import ATTACHMENTS
from llparse.spec.meanings.bundles import BUNDLES
from llparse.spec.meanings.columns import Meaning
from llparse.spec.meanings.flags import FLAGS
from llparse.spec.meanings.gpu_strings import GPU_STRINGS
from llparse.spec.meanings.keywords import KEYWORDS
from llparse.spec.meanings.named_metadata import NAMED_METADATA
from llparse.spec.meanings.strings import STRINGS
from llparse.spec.meanings.target_strings import TARGET_STRINGS

STRING_ATTRIBUTES = STRINGS | TARGET_STRINGS | GPU_STRINGS
_PREFIXES = tuple(
    name[:-1] for name in (*STRING_ATTRIBUTES, *FLAGS, *NAMED_METADATA) if name.endswith("*")
)


def _find(table: Mapping[str, Meaning], name: str) -> Meaning | None:
    """Return the word's own row, or else that of its family."""
    if name in table:
        return table[name]
    return next((table.get(f"{each}*") for each in _PREFIXES if name.startswith(each)), None)


def attribute_meaning(name: str, is_string: bool) -> Meaning | None:
    """Return the row of an attribute. A keyword and a string of one name are different words."""
    return _find(STRING_ATTRIBUTES, name) if is_string else KEYWORDS.get(name)


def attachment_meaning(kind: str) -> Meaning | None:
    """Return the row of a kind of attachment, named without its `!`."""
    return ATTACHMENTS.get(kind)


def flag_meaning(name: str) -> Meaning | None:
    """Return the row of a module flag."""
    return _find(FLAGS, name)


def named_metadata_meaning(name: str) -> Meaning | None:
    """Return the row of named metadata, named without its `!`."""
    return _find(NAMED_METADATA, name)


def bundle_meaning(tag: str) -> Meaning | None:
    """Return the row of an operand bundle."""
    return BUNDLES.get(tag)
