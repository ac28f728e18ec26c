"""Lets a solution recurse a million levels deep."""

import sys

# A million levels, and room for the frames around them.
LIMIT = 1_010_000


def allow() -> None:
    sys.setrecursionlimit(LIMIT)
    if sys.implementation.name == "cpython" and sys.version_info[:2] in ((3, 12), (3, 13)):
        lift_native_limit()


def lift_native_limit() -> None:
    """These versions stop recursion through C, as with `@cache`, after some hundreds of levels.

    No function sets that limit. It is the field after the Python limit in the thread's state.
    """
    try:
        import ctypes

        current_state = ctypes.pythonapi["PyThreadState_Get"]
    except (ImportError, AttributeError):
        return
    current_state.restype = ctypes.POINTER(ctypes.c_int)
    fields = current_state()
    for index in range(1, 24):
        is_limit = fields[index] == LIMIT and 0 < LIMIT - fields[index - 1] < 100
        if is_limit and 0 < fields[index + 1] < LIMIT:
            # One level may pass through C several times.
            fields[index + 1] = 16 * LIMIT
            return
