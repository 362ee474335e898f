"""Finding foods by the names that people give them."""
