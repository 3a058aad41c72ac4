"""The rules of Vri åtter. The `engine` package exports its public names."""
