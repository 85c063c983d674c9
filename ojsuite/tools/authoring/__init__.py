"""For those who set problems: `new`, `generate` and `verify`."""
