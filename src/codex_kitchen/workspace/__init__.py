"""Where the work is done: a checkout, its set-up, its sandbox and its tests."""
