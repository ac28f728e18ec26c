"""The fork server. `judge/src/sandbox/warm.rs` describes its protocol."""

from __future__ import annotations

import _socket
import gc
import posix
import sys

STREAMS = 4
INT_BYTES = 4


def serve() -> None:
    """Returns once for each case, in a new process that has the case's streams."""
    control = _socket.socket(_socket.AF_UNIX, _socket.SOCK_STREAM, 0, posix.dup(0))
    pid_reader, pid_writer = posix.pipe()
    scratch = posix.getcwd()
    room = _socket.CMSG_SPACE(STREAMS * INT_BYTES)
    # A collection in a fork would write to every object, and so copy every page.
    gc.freeze()
    control.send(b"!")
    while True:
        request, attached, _, _ = control.recvmsg(1, room)
        if not request:
            posix._exit(0)
        streams = memoryview(attached[0][2]).cast("i").tolist()
        middle = posix.fork()
        if middle == 0:
            last = posix.fork()
            if last == 0:
                break
            posix.write(pid_writer, last.to_bytes(INT_BYTES, sys.byteorder))
            posix._exit(0)
        for stream in streams:
            posix.close(stream)
        if posix.waitpid(middle, 0)[1] != 0:
            sys.exit("it could not fork")
        control.send(posix.read(pid_reader, INT_BYTES))
    control.close()
    for number, stream in enumerate(streams):
        posix.dup2(stream, number)
    for descriptor in (*streams, pid_reader, pid_writer):
        posix.close(descriptor)
    # The scratch folder may be a new one under the old name.
    posix.chdir(scratch)
    # `random` does this by itself after a fork.
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
