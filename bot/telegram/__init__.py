"""Talks to Telegram: makes the calls, sorts their errors, and gets and reads updates."""
