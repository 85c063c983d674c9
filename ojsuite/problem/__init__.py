"""A problem as it was read, and then, by one function, as it will be judged."""
