"""Everything that speaks to GitHub. The App, the Action and the relabeler share it."""
