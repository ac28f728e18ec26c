"""Calls a solution's function, or operates its class, and reports the answer."""

from __future__ import annotations

import io
import sys
from time import perf_counter_ns

from .nodes import NestedInteger, Unfit
from .values import Converter, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

CHANNEL = 3


class Caller:
    def __init__(self, plan: dict[str, Any], namespace: dict[str, Any]) -> None:
        self.plan = plan
        self.namespace = namespace
        self.converter = Converter(plan["classes"])
        self.nanoseconds = 0
        for node_class in self.converter.classes.values():
            namespace[node_class.name] = node_class.standard
        namespace["NestedInteger"] = NestedInteger

    def timed(self, function: Any, arguments: list[Any]) -> Any:
        started = perf_counter_ns()
        result = function(*arguments)
        # A generator does its work only now.
        if hasattr(result, "__next__") and hasattr(result, "__iter__"):
            result = list(result)
        self.nanoseconds += perf_counter_ns() - started
        return result

    def find(self, name: str) -> Any:
        if name not in self.namespace:
            raise Unfit(f"`{name}` is not defined once the file has run")
        return self.namespace[name]

    def call_function(self, values: list[Any]) -> str:
        entry, owner = self.plan["entry"], self.plan["owner"]
        if owner is None:
            function = self.find(entry["name"])
        else:
            holder = self.find(owner)
            function = getattr(holder() if self.plan["has_receiver"] else holder, entry["name"])
        arguments = self.converter.convert_all(values, entry["shapes"])
        result = self.timed(function, arguments)
        encode = self.converter.encode
        if self.plan["answer_in"] is None:
            return encode(result)
        changed = arguments[self.plan["answer_in"]]
        return encode([result, changed] if self.plan["returns_length"] else changed)

    def operate(self, names: list[str], lists: list[list[Any]]) -> str:
        arguments = self.converter.convert_all(lists[0], self.plan["constructor"]["shapes"])
        instance = self.timed(self.find(self.plan["class"]), arguments)
        answers = ["null"]
        for name, values in zip(names[1:], lists[1:]):
            # A method that is inherited or assigned is not in the plan.
            inherited = {"name": name, "shapes": [], "is_void": False}
            methods = self.plan["methods"]
            method = methods.get(name) or methods.get(name.lower().replace("_", ""), inherited)
            if not hasattr(instance, method["name"]):
                raise Unfit(f"`{self.plan['class']}` has no method for `{name}`")
            arguments = self.converter.convert_all(values, method["shapes"])
            result = self.timed(getattr(instance, method["name"]), arguments)
            # Written at once, since a later operation may change it.
            answers.append("null" if method["is_void"] else self.converter.encode(result))
        return "[" + ",".join(answers) + "]"

    def call(self, values: list[Any]) -> list[str]:
        """The answer, and then each watched node as it is after the call."""
        tables = [self.converter.classes[shape] for shape in self.plan["tables"]]
        for node_class in tables:
            node_class.build(values.pop(0), self.namespace)
        answer = self.operate(*values) if "class" in self.plan else self.call_function(values)
        watched = [own.dump(node) for own in tables for node in own.watched]
        return [answer, *map(self.converter.encode, watched)]


def call(caller: Caller, code: CodeType) -> None:
    lines = map(bytes.decode, sys.stdin.buffer)
    values = [parse(line, line.index(" = ") + 3) for line in lines]
    exec(code, caller.namespace)
    try:
        answer = "\n".join(caller.call(values))
        report = f"return {caller.nanoseconds} {answer}\n"
    except Unfit as error:
        report = f"error {error}\n"
    with io.BufferedWriter(io.FileIO(CHANNEL, "w", closefd=False)) as channel:
        channel.write(report.encode("utf-8", "backslashreplace"))
