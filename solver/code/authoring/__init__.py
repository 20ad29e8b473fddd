"""Exercise sets that a teacher writes: keeping them, editing them, and getting them to pupils."""
