"""Tables in and out, with every value as the file had it."""
