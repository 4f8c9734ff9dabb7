"""Dispatches on workers, which Temporal queues, watches and cancels. It needs `[temporal]`."""
