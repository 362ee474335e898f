"""Moving a recipe to another cuisine or diet."""
