"""A mock contest, as NOIP and CSP lay one out and judge it."""
