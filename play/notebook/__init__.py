"""The GM's notebook: what is ready for play, and unseen by anyone else until it is shown."""
