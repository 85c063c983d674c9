"""The entry point."""

import gc

from ojsuite.core.process import signals


def main() -> int:
    signals.install()
    gc.disable()  # importing makes no garbage, and searching for some takes a tenth of a short run
    from ojsuite.cli.dispatch import dispatch  # only now, so that an early Ctrl-C is quiet too

    gc.freeze()
    gc.enable()

    return dispatch()
