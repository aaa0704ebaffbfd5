"""Attributes, and the clauses of those that list words, such as `memory(...)`."""
