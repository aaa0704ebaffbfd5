"""The text of single types, values and statements, which all styles share."""
