from pathlib import Path


def read_titles(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if line.strip()]
