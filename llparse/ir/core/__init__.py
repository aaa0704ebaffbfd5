"""What all objects of the model share: base classes, live sequences and sets of releases."""
