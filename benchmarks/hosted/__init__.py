"""What the crash and load benchmarks share: people who play over loopback, and stored tables."""
