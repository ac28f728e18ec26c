"""The functions that the problem supplies, which answer from the judge's memory."""

from __future__ import annotations

from .channel import report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def taking_letters(function: Any) -> Any:
    return lambda *given: function(*(ord(it) if isinstance(it, str) else it for it in given))


def define(described: dict[str, Any], memory: list[int]) -> dict[str, Any]:
    """The functions under all their names."""

    def item(array: int, index: int) -> int:
        if not 0 <= index < memory[array]:
            report(f"error the API was asked for index {index}, which is out of range")
        return memory[array + 1 + index]

    def store(address: int, value: int) -> int:
        memory[address] = value
        return 0

    def spend(function: int) -> int:
        memory[function] -= 1
        if memory[function] < 0:
            report(f"exceeded {function}")
        return 0

    runtime = {"word": memory.__getitem__, "item": item, "store": store, "spend": spend}
    functions = {}
    for function in described["functions"]:
        ending = {"bool": " != 0", "void": " or None"}.get(function["returns"], "")
        source = f"lambda {', '.join(function['parameters'])}: {function['expression']}{ending}"
        defined = eval(compile(source, __file__, "eval"), runtime)
        if function["takes_letters"]:
            defined = taking_letters(defined)
        defined.__qualname__ = defined.__name__ = function["names"][0]
        functions.update(dict.fromkeys(function["names"], defined))
    return functions
