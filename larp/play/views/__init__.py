"""What each audience sees. A view names every field that it sends, so nothing leaks by default."""
