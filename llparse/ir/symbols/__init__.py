"""Globals and comdats."""
