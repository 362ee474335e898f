"""Scoring a model bundle on held-out data."""
