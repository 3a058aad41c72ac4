"""Everything that the bot stores, and the only code that talks to Redis or SQLite."""
