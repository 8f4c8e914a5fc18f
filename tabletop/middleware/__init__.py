"""What every request or socket passes through."""
