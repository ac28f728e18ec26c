"""Compiles solution.py, and notes beside its code what it will need to import."""

from __future__ import annotations

import dis
import marshal
import sys
import warnings
from types import CodeType

from . import implicit

SOURCE = "solution.py"
# A program that names one of these may leave a file to flush or an object to finalise.
EXIT_WORK = {"open", "fdopen", "io", "codecs", "__del__"}


class Survey:
    def __init__(self, code: CodeType) -> None:
        self.imports: set[str] = set()
        self.names: set[str] = set()
        # Each global name that is read, with the attributes that are taken from it.
        self.uses: dict[str, set[str]] = {}
        pending = [code]
        while pending:
            block = pending.pop()
            self.read(block)
            pending.extend(inner for inner in block.co_consts if isinstance(inner, CodeType))

    def read(self, block: CodeType) -> None:
        self.names.update(block.co_names)
        attributes: set[str] = set()
        for instruction in dis.get_instructions(block):
            operation, name = instruction.opname, instruction.argval
            if operation in ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS"):
                attributes = self.uses.setdefault(name, set())
                continue
            if operation in ("LOAD_ATTR", "LOAD_METHOD"):
                attributes.add(name)
            elif operation == "IMPORT_NAME":
                self.imports.add(name)
            if operation != "EXTENDED_ARG":
                attributes = set()


def main() -> None:
    warnings.simplefilter("ignore")
    with open(SOURCE, encoding="utf-8") as source:
        text = source.read()
    try:
        code = compile(text, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
    survey = Survey(code)
    exit_work = sorted(survey.names & EXIT_WORK)
    with open("solution.marshal", "wb") as file:
        marshal.dump((code, sorted(survey.imports), implicit.resolve(survey.uses), exit_work), file)
