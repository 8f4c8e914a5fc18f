"""Django's SQLite backend, with one fair line for all the writers of a process."""
