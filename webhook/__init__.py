"""The GitHub App's service: a web process that stores jobs, and a child process that runs them."""
