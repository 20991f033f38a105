"""Grapevine 3: its XML and binary files in, and an XML exchange file out."""
