"""Medical training corpora in French, Dutch and English. The public names are in `anamnese.api`."""
