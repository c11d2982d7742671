"""The catalogue of presentations, and the patients drawn from it."""
