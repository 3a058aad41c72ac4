"""The bot's side of Idiot: its round, screens and texts. Start at `game.py`."""
