"""Speed and memory: `python -m benchmarks`. docs/speed.md gives the method."""
