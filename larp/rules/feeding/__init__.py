"""Where blood comes from."""
