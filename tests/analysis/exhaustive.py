"""A plain search of every position, on the model's own moves: the oracle for all pruning."""


def reachable(position, allowed=None):
    """Yield every position that card moves lead to, this one too, once up to the fans' order."""
    seen = {_key(position)}
    waiting = [position]
    while waiting:
        current = waiting.pop()
        yield current
        for move in filter(allowed, current.legal_moves()):
            child = current.after(move)
            if (key := _key(child)) not in seen:
                seen.add(key)
                waiting.append(child)


def best_score(position):
    """The most cards that can be home in this deal."""
    best = 0
    for reached in reachable(position):
        best = max(best, reached.score)
        if best == len(position.rules.deck):
            break
    return best


def can_reach(position, goal):
    """Whether some line meets a goal."""
    return any(map(goal.is_met, reachable(position)))


def replay(position, moves):
    """The position after a line. Raises if a move is illegal."""
    for move in moves:
        position = position.after(move)
    return position


def _key(position):
    return frozenset(position.fans), position.merci_left
