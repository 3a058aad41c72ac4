DUEL: dict[str, float] = {}
CROWD: dict[str, float] = {}
