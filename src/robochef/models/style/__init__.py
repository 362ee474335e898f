"""The style autoencoders, as they are served."""
