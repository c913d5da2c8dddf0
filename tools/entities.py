#!/usr/bin/env python3
"""Write HTML's named characters as a C list (src/import/formats/entities.h).

Usage: entities.py OUTPUT
"""
import sys
from html.entities import html5
from pathlib import Path


def main(output: str) -> None:
    entities = sorted((name[:-1], text) for name, text in html5.items() if name.endswith(";"))
    source = '#include "import/formats/entities.h"\nconst Entity ENTITIES[] = {\n'
    for name, text in entities:
        escaped = "".join(f"\\{byte:o}" for byte in text.encode())
        source += f'{{"{name}", "{escaped}"}},\n'
    source += f"}};\nconst size_t ENTITY_COUNT = {len(entities)};\n"
    Path(output).write_text(source, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
