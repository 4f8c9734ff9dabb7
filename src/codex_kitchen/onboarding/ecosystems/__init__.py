"""What each kind of project says about its set-up, its hosts and its tests."""
