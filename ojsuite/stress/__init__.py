"""Search for an input on which a solution fails, and make it small."""
