"""Sends, edits and deletes messages so that a chat matches its stored table."""
