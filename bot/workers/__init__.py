"""Worker processes and their jobs. This file imports nothing, so that a worker loads only what it needs."""
