"""LeetCode's linked lists and binary trees, to and from lists of values."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Unfit(Exception):
    """An argument or an answer cannot be converted."""


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return describe("ListNode", list_values, self)


class TreeNode:
    def __init__(
        self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return describe("TreeNode", tree_values, self)


# Error messages name a class by its module.
ListNode.__module__ = TreeNode.__module__ = "solution"


def describe(name: str, values: Any, node: Any) -> str:
    try:
        return f"{name}({values(node)})"
    except Unfit:
        return f"{name}({node.val}, with a cycle)"


def node_class(namespace: dict[str, Any], standard: type) -> Any:
    """The solution's own class of that name, unless it is a helper of another shape."""
    own = namespace.get(standard.__name__, standard)
    try:
        return own if own(0).val == 0 else standard
    except (TypeError, AttributeError):
        return standard


def build_list(values: list[Any], make: Any) -> Any:
    head = None
    for value in reversed(values):
        node = make(value)
        node.next, head = head, node
    return head


def build_tree(values: list[Any], make: Any) -> list[Any]:
    """The nodes in level order."""
    places = [None if value is None else make(value) for value in values]
    nodes = [node for node in places if node is not None]
    children = iter(places[1:])
    for node in nodes:
        node.left, node.right = next(children, None), next(children, None)
    return nodes


def list_values(node: Any) -> list[Any]:
    values = []
    # Brent's method: a mark that moves ever more rarely must be met again on a cycle.
    mark = None
    while node is not None:
        if node is mark:
            raise Unfit("the returned list has a cycle")
        values.append(node.val)
        if len(values) & (len(values) - 1) == 0:
            mark = node
        node = node.next
    return values


def tree_values(root: Any) -> list[Any]:
    refuse_cycle(root)
    places = [root]
    for node in places:
        if node is not None:
            places += (node.left, node.right)
    while places[-1] is None:
        places.pop()
    return [None if node is None else node.val for node in places]


def refuse_cycle(root: Any) -> None:
    """Two parents may share a subtree, so only a node below itself counts."""
    is_open: dict[int, bool] = {}
    pending = [(root, True)]
    while pending:
        node, is_entering = pending.pop()
        if not is_entering:
            is_open[id(node)] = False
        elif is_open.get(id(node)):
            raise Unfit("the returned tree has a cycle")
        elif node is not None and id(node) not in is_open:
            is_open[id(node)] = True
            pending += ((node, False), (node.left, True), (node.right, True))
