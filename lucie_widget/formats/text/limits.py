"""How large a record or a layout may be. The readers and the writer hold to the same limits."""

MAX_BYTES = 5_000_000
MAX_MOVES = 100_000
MAX_DEPTH = 200
MAX_FANS = 52
MAX_ROWS = 2 * MAX_FANS  # a fan and a line that only parts it from the next

TOO_LARGE = f"a record or layout holds at most {MAX_BYTES // 10**6} MB"
TOO_MANY_MOVES = f"a record holds at most {MAX_MOVES:,} moves"
TOO_DEEP = f"variations go at most {MAX_DEPTH} deep"
TOO_MANY_FANS = f"a layout has at most {MAX_FANS} fans, counting the empty ones"
