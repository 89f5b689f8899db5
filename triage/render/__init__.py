"""A report as people see it: in a terminal, or as a comment."""
