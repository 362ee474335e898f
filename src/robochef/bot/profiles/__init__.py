"""What each person eats, kept private and applied to all that they ask for."""
