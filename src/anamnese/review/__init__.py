"""Human work on a corpus: the page, the spreadsheet round trip, agreement, and applying it."""
