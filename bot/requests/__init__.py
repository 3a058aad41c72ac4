"""Turns a command or a tap into a committed action and its answer."""
