"""Bringing a cuisine's seasonings, sauces and toppings to the cook's own method."""
