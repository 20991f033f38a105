"""One folder for each book. They never import each other: what they share is in the layers below."""
