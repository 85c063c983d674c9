"""Why a solution fails: its causes, and a small input that shows it."""
