"""Fetch a dataset's table files from the Hugging Face Hub, at a fixed revision."""

from pathlib import Path

from anamnese.corpus.tables.table import SUFFIXES
from anamnese.errors import InputError

PREFIX = "hf:"
NOT_DATA = ("dataset_info.json", "dataset_infos.json", "state.json", "metadata.json", "croissant.json")


def fetch_dataset(reference: str) -> tuple[str, str, list[Path]]:
    """From `ID` or `ID@REVISION`: the id, the commit, and its tables in the Hub's cache."""
    from huggingface_hub import HfApi, hf_hub_download

    repo, _, revision = reference.partition("@")
    try:
        info = HfApi().dataset_info(repo, revision=revision or None, timeout=30)
        names = sorted(file.rfilename for file in info.siblings or ())
        tables = [n for n in names if n.lower().endswith(SUFFIXES) and n.split("/")[-1] not in NOT_DATA]
        files = [Path(hf_hub_download(repo, name, repo_type="dataset", revision=info.sha)) for name in tables]
    except Exception as error:  # The client lets its HTTP library's errors through, and has changed library.
        raise InputError(
            f"{PREFIX}{reference}: cannot fetch it from the Hub ({str(error).strip().splitlines()[0]}). "
            "Check the id and your connection, or download the files and pass their path."
        ) from None
    if not files:
        raise InputError(f"{PREFIX}{reference} holds no table ({', '.join(SUFFIXES)}).")
    return repo, str(info.sha), files
