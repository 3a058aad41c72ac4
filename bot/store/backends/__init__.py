"""The storage backends: one interface, implemented on Redis and on SQLite."""
