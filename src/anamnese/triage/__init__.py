"""The builder of emergency-triage corpora."""
