"""Find what a translation changed: figures, negations, sides, drugs, placeholders, and text lost or repeated."""
