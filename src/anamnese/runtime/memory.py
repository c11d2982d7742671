"""Settings for a process that is ours alone: the command's, or a worker's."""

import gc


def collect_rarely() -> None:
    """The knowledge is millions of objects that never die, which each full collection would walk again."""
    gc.set_threshold(200_000, 20, 100)
