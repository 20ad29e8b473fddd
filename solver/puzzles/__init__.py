"""A folder for each puzzle, with its rule, game, lesson, views and command. No puzzle imports another."""
