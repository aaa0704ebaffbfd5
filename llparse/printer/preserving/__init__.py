"""The preserving style: the text that was read, changed only where edits touched it."""
