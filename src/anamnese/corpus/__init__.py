"""Tables, ledger, splits, duplicates, card and publishing. Nothing here is medical."""
