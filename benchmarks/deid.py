"""Measure de-identification beside Presidio, on a folder of annotated and clean texts.

python benchmarks/deid.py DATA_FOLDER [--presidio]
"""

import argparse
import json
import re
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from held_out import is_held_out

from anamnese.api import deidentify
from anamnese.corpus.card import markdown_table

ANNOTATED = {"en": "en-asq-phi.jsonl", "fr": "fr-eds-pseudo.jsonl", "nl": "nl-meddeid.jsonl"}
CLEAN = {"en": "clean-en.jsonl", "fr": "clean-fr.jsonl"}
SPACY_MODELS = {"en": "en_core_web_lg", "fr": "fr_core_news_md", "nl": "nl_core_news_md"}
TITLE = re.compile(
    r"\b(?:dr|pr|prof|professor|docteur|dokter|mr|mrs|ms|mme|madame|mademoiselle|monsieur|dhr|mevr|mw)\b", re.I
)
COPIES = {"as is": str, "lower": str.lower, "upper": str.upper, "NFD": lambda text: unicodedata.normalize("NFD", text)}

System = Callable[[str, str], list[tuple[int, int]]]


def ours(text: str, lang: str) -> list[tuple[int, int]]:
    return [span[:2] for span in deidentify(text, lang).spans]


def presidio() -> System:
    import tldextract
    from presidio_analyzer import AnalyzerEngine
    from presidio_analyzer.nlp_engine import NlpEngineProvider

    tldextract.extract = tldextract.TLDExtract(suffix_list_urls=())  # No download.
    models = [{"lang_code": lang, "model_name": name} for lang, name in SPACY_MODELS.items()]
    engine = NlpEngineProvider(nlp_configuration={"nlp_engine_name": "spacy", "models": models}).create_engine()
    analyzer = AnalyzerEngine(nlp_engine=engine, supported_languages=list(SPACY_MODELS))
    return lambda text, lang: [(result.start, result.end) for result in analyzer.analyze(text, lang)]


def tally(system: System, row: dict, lang: str, copy: Callable[[str], str]) -> Counter[str]:
    """A span counts when all its letters and digits are masked. Ages, OTHER, titles and bare years are left out."""
    original, text = row["text"], copy(row["text"])
    masked = {at for start, end in system(text, lang) for at in range(start, end)}
    counts = Counter(clean=not row.get("spans"), altered=bool(masked) and not row.get("spans"))
    marked: set[int] = set()
    for span in row.get("spans", ()):
        start, end = (len(copy(original[: span[side]])) for side in ("start", "end"))
        marked.update(range(start, end))
        if span["label"] in ("AGE", "OTHER") or (
            "DATE" in span["label"] and re.fullmatch(r"(19|20)\d\d", text[start:end])
        ):
            continue
        value = TITLE.sub(lambda title: " " * len(title[0]), text[start:end])
        hit = all(start + at in masked for at, char in enumerate(value) if char.isalnum())
        is_name = span["label"] == "PERSON"
        counts.update(spans=1, spans_masked=hit, names=is_name, names_masked=is_name and hit)
    for word in re.finditer(r"\w+", text):
        if marked.isdisjoint(positions := range(*word.span())):
            counts.update(words=1, words_kept=masked.isdisjoint(positions))
    return counts


def measure(system: System, rows: list[dict], lang: str, copy: Callable[[str], str] = str) -> Counter[str]:
    return sum((tally(system, row, lang, copy) for row in rows), Counter())


def rate(counts: Counter[str], part: str, whole: str) -> str:
    return f"{counts[part] / counts[whole]:.1%} of {counts[whole]:,}" if counts[whole] else "n/a"


def accuracy_rows(systems: dict[str, System], files: dict[str, list[dict]]) -> Iterator[list[str]]:
    for part, chosen in (("held out", lambda row: is_held_out(row["id"])), ("all", lambda _: True)):
        for name, system in systems.items():
            for lang, file in ANNOTATED.items():
                rows = list(filter(chosen, files[file]))
                counts = measure(system, rows, lang)
                clean = measure(system, list(filter(chosen, files[CLEAN[lang]])), lang) if lang in CLEAN else Counter()
                rates = [
                    ("spans_masked", "spans"),
                    ("names_masked", "names"),
                    ("words_kept", "words"),
                    ("altered", "clean"),
                ]
                yield [part, name, lang, *(rate(counts, *pair) for pair in rates), rate(clean, "altered", "clean")]


def characters_a_second(system: System, files: dict[str, list[dict]]) -> float:
    texts = [(row["text"], lang) for names in (ANNOTATED, CLEAN) for lang, file in names.items() for row in files[file]]
    for lang in ANNOTATED:
        system("Warm up, 1.", lang)
    start = time.process_time()
    for text, lang in texts:
        system(text, lang)
    return sum(len(text) for text, _ in texts) / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--presidio", action="store_true", help="needs presidio-analyzer and its three spaCy models")
    arguments = parser.parse_args()
    names = [*ANNOTATED.values(), *CLEAN.values()]
    files = {name: list(map(json.loads, (arguments.data / "deid" / name).read_bytes().splitlines())) for name in names}
    systems = {"anamnese": ours} | ({"Presidio": presidio()} if arguments.presidio else {})

    # Speed comes first, while every word is still new to the caches.
    speeds = {name: characters_a_second(system, files) for name, system in systems.items()}
    print(*(f"{name}: {speed:,.0f} characters a CPU second" for name, speed in speeds.items()), sep="\n")
    if arguments.presidio:
        print(f"Ratio: {speeds['anamnese'] / speeds['Presidio']:.0f}")
    header = ["Part", "System", "Language", "Spans", "Names", "Other words kept", "Negatives altered", "Clean altered"]
    print(markdown_table(header, accuracy_rows(systems, files)))
    held_out = {lang: [row for row in files[file] if is_held_out(row["id"])] for lang, file in ANNOTATED.items()}
    copies = (
        [lang, *(rate(measure(ours, rows, lang, copy), "spans_masked", "spans") for copy in COPIES.values())]
        for lang, rows in held_out.items()
    )
    print(markdown_table(["Spans, held out", *COPIES], copies))


if __name__ == "__main__":
    main()
