"""A sample table for a visitor who has no account."""
