class Problem(Exception):
    """Only the host can mend this. The message says how, and holds no secret."""
