"""Recipe cards, and what their controls do."""
