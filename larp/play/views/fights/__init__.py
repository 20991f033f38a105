"""What a narrator sees of fights, wounds and the Beast."""
