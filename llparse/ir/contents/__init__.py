"""The collections that a module hands out: symbol tables, flags and special arrays."""
