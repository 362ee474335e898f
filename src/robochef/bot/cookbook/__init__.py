"""Saved recipes, for one person or one server."""
