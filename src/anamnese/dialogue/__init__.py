"""Synthetic consultations, and the measures of how spoken they sound."""
