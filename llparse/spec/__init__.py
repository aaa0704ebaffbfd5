"""Facts about the language, as data: one row per word, each with the releases that accept it."""
