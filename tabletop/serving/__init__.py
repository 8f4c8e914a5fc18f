"""Daphne, its processes, and what answers before Django does."""
