"""Conversations read from text, tables, TextGrids and subtitles."""
