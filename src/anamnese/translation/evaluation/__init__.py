"""Baselines for the two tasks of a Q&A corpus: labelling a question, and answering it."""
