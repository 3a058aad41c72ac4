class Problem(Exception):
    """Something only the host can mend. The message says how, and holds no secret."""
