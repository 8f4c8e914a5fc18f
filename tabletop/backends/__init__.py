"""The databases, channel layers and caches that the settings name."""
