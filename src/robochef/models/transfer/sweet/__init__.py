"""What is particular to sweets, breads and drinks."""
