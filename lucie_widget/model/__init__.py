"""Cards, rules, positions, moves, deals and the game tree."""
