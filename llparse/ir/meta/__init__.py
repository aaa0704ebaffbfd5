"""Metadata nodes, attachments and debug info."""
