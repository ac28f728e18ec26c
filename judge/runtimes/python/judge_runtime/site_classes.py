"""LeetCode's graphs, lists with random pointers, n-ary trees and nested lists."""

from __future__ import annotations

from .nodes import Unfit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class GraphNode:
    def __init__(self, val: Any = 0, neighbors: list[Any] | None = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


class RandomNode:
    def __init__(self, x: Any = 0, next: Any = None, random: Any = None) -> None:
        self.val = x
        self.next = next
        self.random = random


class NaryNode:
    def __init__(self, val: Any = None, children: list[Any] | None = None) -> None:
        self.val = val
        self.children = [] if children is None else children


class NestedInteger:
    def __init__(self, value: Any = None) -> None:
        self.content = [] if value is None else value

    def isInteger(self) -> bool:
        return not isinstance(self.content, list)

    def getInteger(self) -> Any:
        return self.content if self.isInteger() else None

    def getList(self) -> Any:
        return None if self.isInteger() else self.content

    def setInteger(self, value: int) -> None:
        self.content = value

    def add(self, item: NestedInteger) -> None:
        if self.isInteger():
            self.content = []
        self.content.append(item)


NAMES = {
    "site:graph": ("Node", GraphNode),
    "site:random": ("Node", RandomNode),
    "site:nary": ("Node", NaryNode),
    "site:nested": ("NestedInteger", NestedInteger),
}


def build(shape: str, values: Any) -> tuple[Any, list[Any]]:
    """The argument, and the nodes that a copy of it must not hold."""
    try:
        if shape == "site:nested":
            return build_nested(values), []
        builders = {"site:graph": build_graph, "site:random": build_random, "site:nary": build_nary}
        nodes = builders[shape](values)
    except (TypeError, ValueError, LookupError):
        raise Unfit(f"an argument does not describe a `{NAMES[shape][0]}`") from None
    return (nodes[0] if nodes else None), nodes


def build_nested(values: list[Any]) -> list[NestedInteger]:
    return [NestedInteger(build_nested(v) if isinstance(v, list) else v) for v in values]


def build_graph(rows: list[list[int]]) -> list[Any]:
    nodes = {number: GraphNode(number) for number in range(1, len(rows) + 1)}
    for node, row in zip(nodes.values(), rows):
        node.neighbors = [nodes[number] for number in row]
    return list(nodes.values())


def build_random(pairs: list[list[Any]]) -> list[Any]:
    nodes = {index: RandomNode(value) for index, (value, _) in enumerate(pairs)}
    for index, (_, target) in enumerate(pairs):
        nodes[index].next = nodes.get(index + 1)
        nodes[index].random = None if target is None else nodes[target]
    return list(nodes.values())


def build_nary(values: list[Any]) -> list[Any]:
    nodes: list[NaryNode] = []
    parent = -1
    for value in values:
        if value is None:
            parent += 1
            continue
        if nodes and parent < 0:
            raise ValueError
        nodes.append(NaryNode(value))
        if parent >= 0:
            nodes[parent].children.append(nodes[-1])
    return nodes


def read_copy(shape: str, first: Any, originals: list[Any]) -> Any:
    """The values of a returned copy, or a sentence that says why it is none."""
    is_graph = shape == "site:graph"
    try:
        nodes = [] if first is None else [first]
        places = {id(first): 0}
        for node in nodes:
            for other in node.neighbors if is_graph else [node.next]:
                if other is not None and id(other) not in places:
                    places[id(other)] = len(nodes)
                    nodes.append(other)
        if any(id(node) in places for node in originals):
            return "not a copy: it holds nodes of the original"
        return graph_rows(nodes) if is_graph else random_pairs(nodes, places)
    except (AttributeError, TypeError):
        raise Unfit("what it returned is not made of `Node`s") from None


def graph_rows(nodes: list[Any]) -> Any:
    rows = {node.val: [other.val for other in node.neighbors] for node in nodes}
    if sorted(rows) != list(range(1, len(nodes) + 1)) or (nodes and nodes[0].val != 1):
        return "not a copy: its nodes are not numbered from 1, once each"
    return [rows[number] for number in sorted(rows)]


def random_pairs(nodes: list[Any], places: dict[int, int]) -> Any:
    if nodes and nodes[-1].next is not None:
        return "not a copy: it has a cycle"
    targets = [node.random for node in nodes if node.random is not None]
    if any(id(target) not in places for target in targets):
        return "not a copy: a `random` points outside it"
    return [[node.val, places.get(id(node.random))] for node in nodes]
