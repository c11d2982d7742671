"""Figures on conversations, beside those of real ones."""
