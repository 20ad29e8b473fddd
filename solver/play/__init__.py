"""Games as pure transitions, with the time handed in; new and daily puzzles; and how games are saved."""
