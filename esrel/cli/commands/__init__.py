"""One function for each command. Its first parameter is the `Session`, and its docstring is its help."""
