"""Keeps generated files from one run to the next, for as long as they would come out the same."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

HOME = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "muster" / "bench"


def fetch(target: Path, name: str, recipe: str, make: Callable[[], object]) -> None:
    """Puts a copy of the file called `name` at `target`. If none was made by this `recipe`, then
    `make` writes `target`, and that is kept in place of any other."""
    kept = HOME / name / hashlib.sha256(recipe.encode()).hexdigest()[:12]
    if kept.exists():
        shutil.copyfile(kept, target)
    else:
        make()
        shutil.rmtree(kept.parent, ignore_errors=True)
        kept.parent.mkdir(parents=True)
        shutil.copyfile(target, kept.with_suffix(".part"))
        kept.with_suffix(".part").rename(kept)
