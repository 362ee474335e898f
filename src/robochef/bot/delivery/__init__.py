"""From a request to its one visible answer."""
