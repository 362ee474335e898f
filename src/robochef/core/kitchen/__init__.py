"""Dish forms, and the planner that turns a filled form into steps. docs/forms.md describes the data files."""
