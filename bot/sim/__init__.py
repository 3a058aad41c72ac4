"""A strict stand-in for Telegram's Bot API 10.3, served on loopback. The bot never imports it."""
