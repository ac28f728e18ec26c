"""JSON to arguments, and answers to JSON."""

from __future__ import annotations

from .nodes import NestedInteger, NodeClass, Unfit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ScannerSettings:
    strict = False
    object_hook = object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


# The `json` package imports `re`, which takes as long as starting Python does.
try:
    from _json import encode_basestring, make_encoder, make_scanner

    scan = make_scanner(ScannerSettings)  # type: ignore[arg-type]

    def to_json(value: Any, simplify: Any) -> str:
        encode = make_encoder({}, simplify, encode_basestring, None, ":", ",", False, False, True)
        return "".join(encode(value, 0))

except ImportError:
    import json

    scan = json.JSONDecoder(strict=False).raw_decode  # type: ignore[assignment]

    def to_json(value: Any, simplify: Any) -> str:
        return json.dumps(value, default=simplify, ensure_ascii=False, separators=(",", ":"))


def parse(text: str, start: int = 0) -> Any:
    return scan(text, start)[0]


class Converter:
    """Gives values the shapes that the plan names, such as `char[][]` or `TreeNode`."""

    def __init__(self, classes: list[dict[str, Any]]) -> None:
        self.classes = {described["shape"]: NodeClass(described) for described in classes}
        # The object with the problem's API, by its class.
        self.objects: dict[str, Any] = {}

    def convert_all(self, values: list[Any], shapes: list[str]) -> list[Any]:
        return [*map(self.convert, values, shapes), *values[len(shapes) :]]

    def convert(self, value: Any, shape: str) -> Any:
        """Python does not enforce annotations, so a value of another shape stays as it is."""
        is_list = isinstance(value, list)
        if shape.startswith(("any", "float")):
            return value
        if shape.endswith("[]") and (is_list or (isinstance(value, str) and shape == "char[]")):
            return [self.convert(item, shape[:-2]) for item in value]
        if shape == "string" and is_list:
            is_row = all(isinstance(item, str) and len(item) == 1 for item in value)
            return "".join(value) if is_row else value
        if shape == "NestedInteger":
            return NestedInteger(self.convert(value, "NestedInteger[]") if is_list else value)
        if shape in self.classes and type(value) is int:
            return self.classes[shape].nodes[value]
        return self.objects.get(shape, value)

    def encode(self, value: Any) -> str:
        try:
            text = to_json(value, self.simplify)
        except (ValueError, RecursionError):
            raise Unfit("the answer holds itself") from None
        except TypeError:
            raise unwritable({}) from None
        if "{" in text and holds_dict(parse(text)):
            raise unwritable({})
        return text

    def simplify(self, value: Any) -> Any:
        """The list or the number that another kind of object stands for."""
        for node_class in self.classes.values():
            if node_class.describes(value):
                return node_class.dump(value)
        if isinstance(value, NestedInteger):
            return value.content
        if hasattr(value, "tolist"):
            return value.tolist()
        if hasattr(value, "as_integer_ratio"):
            return int(value) if value % 1 == 0 else float(value)
        if hasattr(value, "__iter__") and not isinstance(value, (bytes, type)):
            return list(value)
        raise unwritable(value)


def unwritable(value: Any) -> Unfit:
    kind = type(value).__name__
    return Unfit(f"an answer cannot hold a `{kind}`; return a list, number or string")


def holds_dict(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and any(map(holds_dict, value)))
