"""How far modelled cycles were from silicon: the held-out group of docs/timing-model.md."""

MODEL_ERROR: str = "2.4 % mean and 10.6 % worst error against pqm4's silicon figures"
