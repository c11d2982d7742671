"""Bring reviews back into a corpus."""
