"""Lessons: the real solvers traced as they run, and a sentence for each step."""
