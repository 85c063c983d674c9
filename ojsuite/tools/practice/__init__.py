"""The everyday round: receive a problem, watch for a save, try an input."""
