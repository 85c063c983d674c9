"""Record Python. These modules run in the interpreter that is judged, so they keep to 3.8."""
