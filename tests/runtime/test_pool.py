import os
from itertools import count, islice

import pytest

from anamnese.errors import WorkError
from anamnese.runtime.pool import map_in_order


def test_workers_are_other_processes_and_keep_the_order():
    results = list(map_in_order(lambda n: (n, os.getpid()), range(2000), workers=2))
    assert [n for n, _ in results] == list(range(2000))
    assert os.getpid() not in {pid for _, pid in results}


def test_input_is_read_only_as_needed():
    endless = count()
    assert list(islice(map_in_order(abs, endless, workers=2), 3)) == [0, 1, 2]
    assert next(endless) < 5000


def test_a_killed_worker_is_reported():
    with pytest.raises(WorkError, match="worker process was killed"):
        list(map_in_order(lambda _: os._exit(1), range(2000), workers=2))
