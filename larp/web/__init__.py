"""The server: pages, sockets, the JSON API and signing in."""
