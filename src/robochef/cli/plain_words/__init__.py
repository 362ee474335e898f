"""Scoring how well plain words are understood. It tests the bot's code, so it can't stand with the models' sections."""
