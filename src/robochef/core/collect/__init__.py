"""Collecting a training corpus from recipe sites, as a polite crawler."""
