"""Opening and closing a night, catching up from paper, and the chronicle's settings."""
