"""The commands and plain words that ask for cooking."""
