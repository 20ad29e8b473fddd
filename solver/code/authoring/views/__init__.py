"""The teacher's list and editor, and the pupil's way in to a teacher's set."""
