"""How large a record, a layout, a study, a zip or a link may be, for readers and writers alike."""

MAX_BYTES = 5_000_000
MAX_MOVES = 100_000
MAX_DEPTH = 200
MAX_FANS = 52
MAX_ROWS = 2 * MAX_FANS  # a fan and a line that only parts it from the next
MAX_CHAPTERS = 500
MAX_ZIPPED_FILES = 5_000
MAX_UNZIPPED_BYTES = 200_000_000
MAX_LINK = 64_000  # characters in the fragment

TOO_LARGE = f"a record, layout or study holds at most {MAX_BYTES // 10**6} MB"
TOO_MANY_MOVES = f"a record or study holds at most {MAX_MOVES:,} moves"
TOO_DEEP = f"variations go at most {MAX_DEPTH} deep"
TOO_MANY_FANS = f"a layout has at most {MAX_FANS} fans, counting the empty ones"
TOO_MANY_CHAPTERS = f"a study holds at most {MAX_CHAPTERS} chapters"
TOO_MANY_ZIPPED = f"a zip holds at most {MAX_ZIPPED_FILES:,} files"
TOO_LARGE_UNZIPPED = f"a zip holds at most {MAX_UNZIPPED_BYTES // 10**6} MB, unpacked"
TOO_LONG_A_LINK = f"a link holds at most {MAX_LINK:,} characters"
