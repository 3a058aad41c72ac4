"""A table's life: lobby, seats and clock. No I/O, and time is an argument.

The functions change the `Table` they are given. The store hands out a fresh copy for each attempt.
"""
