"""Whole recipes, in and out. docs/formats.md describes each format."""
