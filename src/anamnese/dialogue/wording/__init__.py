"""The three generators, and the checks on what they write."""
