"""A request goes in, and events come out as things happen."""
