"""What games share, whatever the puzzle: rounds, clocks, dice, streaks and saving. The time is handed in."""
