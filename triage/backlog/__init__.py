"""A repository's old issues: labelling them, grouping them, and a picture of what breaks."""
