"""Prints the real interpreter, its version, and then each folder of installed packages."""

import os
import platform
import site
import sys

if sys.version_info < (3, 8):  # noqa: UP036
    sys.exit("it is Python " + platform.python_version())

folders = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
# The user's own folder is not on the path until something is installed there.
if site.ENABLE_USER_SITE and site.getusersitepackages() not in folders:
    folders.append(site.getusersitepackages())
name = platform.python_implementation().replace("CPython", "Python")
print(
    "\n".join([os.path.realpath(sys.executable), name + " " + platform.python_version(), *folders])
)
