"""Titles for changed dishes."""
