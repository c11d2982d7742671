"""Compile the statistics of real conversations that `anamnese measure` ships. No text is kept.

python scripts/compile_profiles.py DATA

DATA/dialogues holds primock57/, aci-bench.csv, simsamu/ and ifadv.csv.
"""

import sys
from dataclasses import dataclass, replace
from pathlib import Path

import yaml

from anamnese.clinical.knowledge import BUNDLED, Knowledge
from anamnese.dialogue.measurement.conversation import load_conversation
from anamnese.dialogue.measurement.metrics import measure_dialogue, shared_five_grams
from anamnese.dialogue.measurement.profiles import as_reference
from anamnese.dialogue.measurement.spokenness import bands_of
from anamnese.dialogue.measurement.summary import summarise
from anamnese.dialogue.transcripts.reading import read_transcripts


@dataclass(frozen=True)
class Source:
    name: str
    path: str
    lang: str
    about: str
    medical: bool = True
    sets_bands: bool = True


SOURCES = (
    Source("PriMock57", "primock57", "en", "Acted primary-care consultations (Babylon Health, CC BY 4.0)"),
    # Kept out of the bands, so that it can test them.
    Source("ACI-Bench", "aci-bench.csv", "en", "Clinic visits (Yim et al., CC BY 4.0)", sets_bands=False),
    Source("SimSamu", "simsamu", "fr", "Simulated emergency dispatch calls (HeKA team, MIT)"),
    Source("IFADV", "ifadv.csv", "nl", "Informal conversations (van Son et al., GPL)", medical=False),
)


def write(name: str, comment: str, content: object) -> None:
    body = yaml.safe_dump(content, sort_keys=False, default_flow_style=None, allow_unicode=True, width=120)
    (BUNDLED / name).write_text(f"# {comment}\n# Made by scripts/compile_profiles.py; do not edit.\n\n{body}", "utf-8")


def main(data: Path) -> None:
    knowledge = Knowledge()
    transcripts = {source: list(read_transcripts(data / "dialogues" / source.path, knowledge)) for source in SOURCES}
    setting = [source for source in SOURCES if source.sets_bands]
    bands = bands_of(
        [measure_dialogue(t, load_conversation(knowledge, source.lang)).traits for t in transcripts[source]]
        for source in setting
    )
    names = ", ".join(source.name for source in setting)
    write(
        "spokenness.yaml",
        f"Where real speech lies on each trait, from {names}. LANG/profiles.yaml credits them.",
        {trait: list(band) for trait, band in bands.items()},
    )
    profiles: dict[str, dict[str, object]] = {}
    for source, dialogues in transcripts.items():
        conversation = replace(load_conversation(knowledge, source.lang), bands=bands)
        measured = [measure_dialogue(transcript, conversation) for transcript in dialogues]
        reference = as_reference(summarise(source.name, measured, shared_five_grams(dialogues)), source.about)
        profiles.setdefault(source.lang, {})[source.name] = {
            "about": source.about,
            "medical": source.medical,
            "punctuated": reference.punctuated,
            "dialogues": reference.dialogues,
            "figures": {
                metric: {"value": round(figure.value, 4)}
                | ({"range": [round(bound, 4) for bound in figure.range]} if figure.range else {})
                for metric, figure in reference.figures.items()
            },
        }
    for lang, content in profiles.items():
        comment = "Statistics of real conversations. A range is the 10th and 90th percentiles of the dialogues."
        write(f"{lang}/profiles.yaml", comment, content)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
