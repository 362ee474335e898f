"""Training of the style autoencoders."""
