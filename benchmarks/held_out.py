"""The third of each public file that development never reads."""

import hashlib


def is_held_out(row_id: object) -> bool:
    return int(hashlib.sha256(str(row_id).encode()).hexdigest(), 16) % 3 == 0
