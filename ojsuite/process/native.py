"""This system's side of the interface. Nothing else asks which system it is."""

import sys

if sys.platform == "win32":
    from ojsuite.process import windows as native
else:
    from ojsuite.process.posix import runner as native

__all__ = ["native"]
