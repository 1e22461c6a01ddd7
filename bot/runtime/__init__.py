"""The process: tasks, timers, uptime, throttling, logs, backups and installed packs."""
