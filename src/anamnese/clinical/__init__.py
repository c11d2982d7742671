"""The clinical reader, the triage rule and the language packs."""
