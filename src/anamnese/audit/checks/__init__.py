"""The checks of an audit. Each gives a `Check`, and skips what it cannot judge."""
