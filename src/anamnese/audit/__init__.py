"""Checks on any corpus, ours or not, and their report."""
