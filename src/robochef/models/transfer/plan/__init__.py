"""Planning the same dish afresh in a dish form."""
