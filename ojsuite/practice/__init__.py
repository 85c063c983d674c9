"""For those who practise: find a failing input, import a problem, check a file for its site."""
