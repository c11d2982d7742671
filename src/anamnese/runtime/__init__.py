"""Where work runs. Nothing here is medical."""
