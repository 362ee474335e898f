"""The vocabulary stage: which foods the corpus uses."""

from collections import Counter

from robochef.models.families import family_words
from robochef.models.training.job import Job


def train(job: Job) -> None:
    counts = Counter(food for example in job.recipes + job.lists for food in example.foods)
    foods = sorted(counts, key=lambda food: (-counts[food], food.name))
    vocabulary = {
        "names": [food.name for food in foods],
        "counts": [counts[food] for food in foods],
        "roles": [food.role for food in foods],
        "families": list(family_words()),
    }
    job.save_json("vocabulary.json", vocabulary)
