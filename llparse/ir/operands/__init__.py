"""Values and constants, and the type rules of the operations on them."""
