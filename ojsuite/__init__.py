"""A local judge: load a problem, build a solution, run it, compare, report.

Every module here is internal. The public contract is the command line; see docs/commands.md.
"""

__version__ = "0.2.0"
