"""The Telegram bot. Nothing in this package is a public Python interface."""
