"""A source becomes something to launch: the languages, the build and its cache."""
