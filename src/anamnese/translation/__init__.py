"""Translated question-and-answer corpora, their checks and their baselines."""
