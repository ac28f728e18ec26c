"""JSON to arguments, and answers to JSON."""

from __future__ import annotations

from . import nodes
from .nodes import Unfit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_DEPTH = 200
NOT_FINITE = {"inf": "Infinity", "-inf": "-Infinity", "nan": "NaN"}


class ScannerSettings:
    strict = False
    object_hook = object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


# The `json` package imports `re`, which takes as long as starting Python does.
try:
    from _json import encode_basestring as quote
    from _json import make_scanner

    scan = make_scanner(ScannerSettings)  # type: ignore[arg-type]
except ImportError:
    from json import JSONDecoder
    from json.encoder import encode_basestring as quote

    scan = JSONDecoder(strict=False).raw_decode  # type: ignore[assignment]


def parse(text: str, start: int = 0) -> Any:
    return scan(text, start)[0]


class Converter:
    """Gives values the shapes that the plan names, such as `char[][]` or `TreeNode`."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace
        self.first_tree: list[Any] | None = None
        self.originals: list[Any] = []

    def convert_all(self, values: list[Any], shapes: list[str]) -> list[Any]:
        return [*map(self.convert, values, shapes), *values[len(shapes) :]]

    def convert(self, value: Any, shape: str) -> Any:
        """Python does not enforce annotations, so a value of another shape stays as it is."""
        if shape.startswith("site:"):
            from .site_classes import build

            argument, self.originals = build(shape, value)
            return argument
        is_list = isinstance(value, list)
        if shape.endswith("[]") and (is_list or (isinstance(value, str) and shape == "char[]")):
            return [self.convert(item, shape[:-2]) for item in value]
        if shape == "string" and is_list:
            is_row = all(isinstance(item, str) and len(item) == 1 for item in value)
            return "".join(value) if is_row else value
        if shape == "float" and type(value) is int:
            return float(value)
        if shape == "ListNode" and is_list:
            return nodes.build_list(value, nodes.node_class(self.namespace, nodes.ListNode))
        if shape == "TreeNode" and is_list:
            tree = nodes.build_tree(value, nodes.node_class(self.namespace, nodes.TreeNode))
            if self.first_tree is None:
                self.first_tree = tree
            return tree[0] if tree else None
        if shape == "TreeNode" and value is not None:
            found = next((node for node in self.first_tree or () if node.val == value), None)
            # A value that the tree lacks stands for a node outside it.
            make = nodes.node_class(self.namespace, nodes.TreeNode)
            return make(value) if found is None else found
        return value


def encode(value: Any, depth: int = 0) -> str:
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return int.__repr__(value)
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, float):
        text = float.__repr__(value)
        return NOT_FINITE.get(text, text)
    if depth > MAX_DEPTH:
        raise Unfit(f"the answer holds itself, or is nested more than {MAX_DEPTH} deep")
    if type(value) is not list:
        return encode(simplify(value), depth + 1)
    if set(map(type, value)) == {int}:
        return repr(value).replace(" ", "")
    return "[" + ",".join([encode(item, depth + 1) for item in value]) + "]"


def simplify(value: Any) -> Any:
    """The list or the number that another kind of object stands for."""
    if hasattr(value, "val") and hasattr(value, "left") and hasattr(value, "right"):
        return nodes.tree_values(value)
    if hasattr(value, "val") and hasattr(value, "next"):
        return nodes.list_values(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "as_integer_ratio"):
        return int(value) if value % 1 == 0 else float(value)
    if hasattr(value, "__iter__") and not isinstance(value, (dict, bytes, type)):
        return list(value)
    raise Unfit(
        f"an answer cannot hold a `{type(value).__name__}`; return a list, number or string"
    )
