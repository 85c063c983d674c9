"""This system's side of the interface. Nothing else asks which system it is."""

import sys

if sys.platform == "win32":
    from ojsuite.runtime.system import windows as native
else:
    from ojsuite.runtime.system import posix as native

__all__ = ["native"]
