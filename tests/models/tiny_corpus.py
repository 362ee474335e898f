"""A made-up corpus of three kinds of dish, small enough to train on in a test."""

import json
import random

DISHES = {
    "Chocolate Cake": (
        "dessert",
        "american",
        ["2 cups flour", "1 cup sugar", "2 eggs", "1 tsp baking powder", "1/2 cup cocoa powder", "1 cup milk"],
        ["Preheat the oven to 350°F.", "Beat the eggs and sugar.", "Add the flour and milk.", "Bake for 30 minutes."],
    ),
    "Chicken Curry": (
        "main",
        "indian",
        ["1 lb chicken thighs", "1 onion", "1 tsp turmeric", "1 tsp garam masala", "1 cup yogurt", "2 tbsp ghee"],
        ["Heat the ghee.", "Fry the onion for 5 minutes.", "Add the chicken.", "Simmer for 20 minutes, then serve."],
    ),
    "Greek Salad": (
        "salad",
        "greek",
        ["1 cucumber", "3 tomatoes", "100 g feta", "2 tbsp olive oil", "1 tsp dried oregano", "1 cup zorbleberries"],
        ["Chop the cucumber, tomatoes and zorbleberries.", "Add the feta.", "Toss with the oil and serve."],
    ),
}


def records(count=72):
    rng = random.Random(0)
    for number in range(count):
        title, (course, cuisine, lines, steps) = list(DISHES.items())[number % len(DISHES)]
        tags = {"course": course, "cuisine": cuisine} if number % 4 else {}
        yield {"id": str(number), "title": title, "ingredients": rng.sample(lines, 5), "steps": steps, **tags}


def write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    return path
