"""Batches, their progress, and the list of one's own jobs."""
