"""The bot's side of Vri åtter: its round, screens and texts. Start at `game.py`."""
