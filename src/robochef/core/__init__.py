"""Foods, recipes, formats, dish forms, the planner and the checker. No Discord, Redis or model library."""
