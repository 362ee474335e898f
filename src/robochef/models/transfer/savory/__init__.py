"""What is particular to a savory method."""
