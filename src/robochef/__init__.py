"""RoboChef invents recipes."""
