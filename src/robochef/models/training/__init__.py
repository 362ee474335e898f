"""Building a model bundle from a corpus. Serving never imports this package."""
