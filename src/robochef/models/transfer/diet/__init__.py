"""Making a recipe keep to a diet."""
