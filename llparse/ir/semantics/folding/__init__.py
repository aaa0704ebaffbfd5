"""The folding of constants, by the rules of each release."""
