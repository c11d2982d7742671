import pytest

from anamnese.corpus.card import yield_table
from anamnese.corpus.ledger import Drop, Ledger
from anamnese.errors import WorkError


def test_a_lost_record_is_an_error():
    ledger = Ledger()
    ledger["a"].read = 2
    ledger["a"].drop("1", Drop("length", "too long"))
    with pytest.raises(WorkError, match="does not add up"):
        ledger.close()


def test_the_yield_table_shows_a_zero_and_a_step_without_heading():
    ledger = Ledger()
    ledger["a|b"].read = 1
    ledger["a|b"].drop("1", Drop("new_step", "why"))
    assert yield_table(ledger.close(), {"length": "Length"}).splitlines()[::2] == [
        "| Source | Read | Length | new_step | Delivered |",
        "| a\\|b | 1 | 0 | 1 | 0 |",
    ]
