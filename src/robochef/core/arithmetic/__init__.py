"""Amounts that a person can measure: writing, scaling and converting them, and adding them up for shopping."""
