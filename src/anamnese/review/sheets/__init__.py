"""The spreadsheet round trip."""
