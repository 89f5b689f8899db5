"""What tests, the soak and the benchmarks share: a stand-in for GitHub, PostgreSQL, real processes."""
