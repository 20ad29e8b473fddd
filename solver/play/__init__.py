"""What every game shares: rounds, clocks, chance, streaks and saving. The time is handed in."""
