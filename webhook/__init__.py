"""The GitHub App: its HTTP routes, durable jobs and stored state."""
