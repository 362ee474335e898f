"""One live message on which a group settles what to cook."""
