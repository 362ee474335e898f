"""The RoboChef paper's own methods, unaided: `--method paper`."""
