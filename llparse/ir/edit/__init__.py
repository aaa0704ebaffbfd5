"""How a module changes: the primitives, undo, use lists, replacing and erasing."""
