"""A case's standard streams."""

from __future__ import annotations

import gc
import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

EAGER_LINES = 200


def reopen() -> None:
    """The old objects remember what kind of file they had, such as whether it could seek."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        raw = io.FileIO(number, "w" if number else "r", closefd=False)
        raw.name = f"<{name}>"
        buffer = io.BufferedWriter(raw) if number else io.BufferedReader(raw)
        is_error = name == "stderr"
        errors = "backslashreplace" if is_error else "surrogateescape"
        # Lines end as on the sites whatever wrote the case, since `input()` would keep a `\r`.
        newline = "\n" if number else None
        stream = io.TextIOWrapper(buffer, "utf-8", errors, newline, line_buffering=is_error)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def flush_first_lines() -> None:
    """Debug prints then outlive a case that is killed, and a flood of them is still cheap."""
    stream, write, left = sys.stdout, sys.stdout.write, EAGER_LINES

    def write_eagerly(text: str) -> int:
        nonlocal left
        length = write(text)
        if left and "\n" in text:
            stream.flush()
            left -= 1
            if not left:
                vars(stream).pop("write", None)
        return length

    vars(stream)["write"] = write_eagerly


def flush_all(may_have_others: bool) -> None:
    """`may_have_others` is whether the solution may have opened streams of its own."""
    flush((sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__))
    if may_have_others:
        kinds = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
        flush([stream for stream in gc.get_objects() if type(stream) in kinds])


def flush(streams: Iterable[object]) -> None:
    for stream in streams:
        try:
            stream.flush()  # type: ignore[attr-defined]
        except (AttributeError, ValueError, OSError):
            # It was replaced, closed or detached.
            continue
