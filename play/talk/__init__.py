"""What is said at the table, aloud or in a whisper."""
