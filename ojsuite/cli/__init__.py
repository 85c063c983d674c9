"""The entry point."""

from ojsuite.core.process import signals


def main() -> int:
    signals.install()
    from ojsuite.cli.dispatch import dispatch  # only now, so that an early Ctrl-C is quiet too

    return dispatch()
