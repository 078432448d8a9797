"""What a widget can show: a live game, a puzzle or a replay."""
