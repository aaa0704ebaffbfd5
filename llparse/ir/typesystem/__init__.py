"""Types, their sizes under a data layout, and the casts between them."""
