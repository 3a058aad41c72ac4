"""The migrations from every older storage format."""
