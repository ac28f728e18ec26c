"""Calls a solution's function, or operates its class, and reports the answer."""

from __future__ import annotations

import io
import sys
from time import perf_counter_ns

from .nodes import Unfit
from .values import Converter, encode, parse

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

CHANNEL = 3


class Caller:
    def __init__(self, plan: dict[str, Any], namespace: dict[str, Any]) -> None:
        self.plan = plan
        self.namespace = namespace
        self.converter = Converter(namespace)
        self.nanoseconds = 0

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
        if self.plan["copies"]:
            from .site_classes import read_copy

            return encode(read_copy(self.plan["copies"], result, self.converter.originals))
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
            answers.append("null" if method["is_void"] else encode(result))
        return "[" + ",".join(answers) + "]"


def call(plan: dict[str, Any], code: CodeType, namespace: dict[str, Any]) -> None:
    lines = sys.stdin.buffer.read().decode().split("\n")
    values = [parse(line, line.index(" = ") + 3) for line in lines if line]
    del lines
    for shape in plan["entry"]["shapes"] if "entry" in plan else ():
        if shape.startswith("site:"):
            from .site_classes import NAMES

            namespace.update([NAMES[shape]])
    exec(code, namespace)
    caller = Caller(plan, namespace)
    try:
        answer = caller.operate(*values) if "class" in plan else caller.call_function(values)
        report = f"return {caller.nanoseconds} {answer}\n"
    except Unfit as error:
        report = f"error {error}\n"
    with io.BufferedWriter(io.FileIO(CHANNEL, "w", closefd=False)) as channel:
        channel.write(report.encode("utf-8", "backslashreplace"))
