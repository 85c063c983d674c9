"""Record a run step by step. A recorder in the program writes a log, which `reading.py` reads."""
