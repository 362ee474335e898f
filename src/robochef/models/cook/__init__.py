"""Where the models meet the kitchen: inventing recipes, pairings, substitutes, meal plans and brainstorms."""
