"""From the model to text, in the three styles."""
