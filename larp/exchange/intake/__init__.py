"""From a file's bytes to a preview, and the one command that carries it out."""
