"""From the syntax trees of statements to the model."""
