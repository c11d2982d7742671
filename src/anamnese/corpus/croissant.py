"""croissant.json: the corpus in MLCommons' Croissant format, a record set for each data file."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from anamnese.corpus.columns import Column, Kind
from anamnese.corpus.files import sha256_of

_TYPES = {"string": "sc:Text", "int64": "sc:Integer", "float64": "sc:Float", "bool": "sc:Boolean"}
_TERMS = (
    "arrayShape citeAs column containedIn equivalentProperty extract field fileObject fileProperty fileSet format "
    "includes isArray isLiveDataset jsonPath key md5 parentField path recordSet references regex repeated replace "
    "samplingRate separator source subField transform"
)
_CONTEXT = {
    "@language": "en",
    "@vocab": "https://schema.org/",
    "sc": "https://schema.org/",
    "cr": "http://mlcommons.org/croissant/",
    "rai": "http://mlcommons.org/croissant/RAI/",
    "dct": "http://purl.org/dc/terms/",
    "conformsTo": "dct:conformsTo",
    "data": {"@id": "cr:data", "@type": "@json"},
    "examples": {"@id": "cr:examples", "@type": "@json"},
    "dataType": {"@id": "cr:dataType", "@type": "@vocab"},
    **{term: f"cr:{term}" for term in _TERMS.split()},
}


def write_croissant(
    folder: Path, columns: Mapping[str, Sequence[Column]], metadata: Mapping[str, Any], tags: Mapping[str, Any]
) -> None:
    files = {
        (config, split): f"{config}/{split}.jsonl" for config, splits in metadata["counts"].items() for split in splits
    }
    document = {
        "@context": _CONTEXT,
        "@type": "sc:Dataset",
        "conformsTo": "http://mlcommons.org/croissant/1.1",
        "name": tags["pretty_name"],
        "description": "Built by anamnese, for research only. README.md gives its sources and limits.",
        "license": tags["license"],
        "inLanguage": tags["language"],
        "keywords": tags["tags"],
        "version": f"{metadata['format_version']}.0.0",
        "distribution": [
            {"@type": "cr:FileObject", "@id": file, "name": file, "contentUrl": file}
            | {"encodingFormat": "application/jsonlines", "sha256": sha256_of(folder / file)}
            for file in files.values()
        ],
        "recordSet": [
            {"@type": "cr:RecordSet", "@id": (name := f"{config}_{split}"), "name": name}
            | {
                "field": [
                    _field(f"{name}/{c.name}", c.kind, file, c.name) | {"description": c.meaning}
                    for c in columns[config]
                ]
            }
            for (config, split), file in files.items()
        ],
    }
    (folder / "croissant.json").write_bytes(json.dumps(document, indent=1, ensure_ascii=False).encode() + b"\n")


def _field(key: str, kind: Kind, file: str, column: str, member: str | None = None) -> dict[str, Any]:
    if isinstance(kind, list):
        return _field(key, kind[0], file, column, member) | {"isArray": True, "arrayShape": "-1"}
    field = {"@type": "cr:Field", "@id": key, "name": member or column}
    if isinstance(kind, dict):
        return field | {
            "subField": [_field(f"{key}/{name}", inner, file, column, name) for name, inner in kind.items()]
        }
    source = {"fileObject": {"@id": file}, "extract": {"column": column}}
    return field | {
        "dataType": _TYPES[kind],
        "source": source | ({"transform": {"jsonPath": member}} if member else {}),
    }
