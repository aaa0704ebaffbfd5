"""Generators of the tables that are committed under `llparse/spec/`."""
