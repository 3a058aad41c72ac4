"""The table: seats, lobby, clock, votes and results, for any game that implements `game.py`.

This package does no I/O. Its functions take the time as an argument, and change the `Table` that
they are given.
"""
