"""Reading a pasted recipe as an editor would, and keeping what is made of it safe."""
