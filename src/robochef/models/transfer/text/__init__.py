"""Changing foods in the cook's own words."""
