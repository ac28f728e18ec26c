"""The functions that the problem supplies, which answer from the judge's memory."""

from __future__ import annotations

from .channel import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def define(described: dict[str, Any], memory: list[int]) -> dict[str, Any]:
    """The functions under all their names."""

    def item(array: int, index: int) -> int:
        if not 0 <= index < memory[array]:
            report(f"error the API was asked for index {index}, which is out of range")
        return memory[array + 1 + index]

    def spend(function: int) -> int:
        memory[function] -= 1
        if memory[function] < 0:
            report(f"exceeded {function}")
        return 0

    runtime = {"word": memory.__getitem__, "item": item, "spend": spend}
    functions = {}
    for function in described["functions"]:
        test = " != 0" if function["is_bool"] else ""
        source = f"lambda {', '.join(function['parameters'])}: {function['expression']}{test}"
        defined = eval(compile(source, __file__, "eval"), runtime)
        defined.__qualname__ = defined.__name__ = function["names"][0]
        functions.update(dict.fromkeys(function["names"], defined))
    return functions
