"""The differences between two modules."""
