"""What copies of the course's `win_rates.py` import."""
