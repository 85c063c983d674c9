"""Judge a solution as a site or a contest would: as one file, with their flags and their rules."""
