"""Score triage systems, on the corpus and on cases that others wrote."""
