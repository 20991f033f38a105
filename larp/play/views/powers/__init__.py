"""What narrators and players see of powers."""
