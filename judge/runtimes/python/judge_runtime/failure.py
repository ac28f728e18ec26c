"""Shows an uncaught exception with the solution's frames only."""

from __future__ import annotations

import posix
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType

RUNTIME_FOLDER = __file__.rsplit("/", 2)[0] + "/"
SHOWN_FRAMES = 40
# Implicit names whose package is not installed, each with that package.
MISSING_PACKAGES: dict[str, str] = {}


def show(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
    sys.tracebacklimit = SHOWN_FRAMES
    sys.__excepthook__(kind, error, drop_runtime_frames(error))
    package = missing_package(error)
    if package:
        print(
            f"`{package}` is not installed; run `python3 -m pip install {package}`", file=sys.stderr
        )
    elif isinstance(error, EOFError) and "solution" in sys.modules:
        print(
            "a function gets its input as arguments; --program runs the file instead",
            file=sys.stderr,
        )
    if b"JUDGE_CRASH_CODE" in posix.environ:
        sys.stderr.flush()
        posix._exit(int(posix.environ[b"JUDGE_CRASH_CODE"]))


def drop_runtime_frames(error: BaseException) -> TracebackType | None:
    first = last = None
    entry = error.__traceback__
    while entry is not None:
        if not entry.tb_frame.f_code.co_filename.startswith(RUNTIME_FOLDER):
            if last is None:
                first = entry
            elif last.tb_next is not entry:
                last.tb_next = entry
            last = entry
        entry = entry.tb_next
    if last is not None:
        last.tb_next = None
    error.__traceback__ = first
    return first


def missing_package(error: BaseException) -> str | None:
    """Only packages that the sites have: another name is more likely a slip than a package."""
    if isinstance(error, ModuleNotFoundError) and error.name in ("numpy", "sortedcontainers"):
        return error.name
    if isinstance(error, NameError):
        for name, package in MISSING_PACKAGES.items():
            if f"'{name}'" in str(error):
                return package
    return None
