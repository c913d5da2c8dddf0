"""What the tests of the manual share: its pages, a shell to run them in, and the totals."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
README = ROOT / "README.md"
DOCS = ROOT / "docs"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def shell(muster, script, folder):
    """Runs `script` with `muster` first on PATH and none of the user's settings."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in ("MUSTER_FILE", "COLUMNS", "NO_COLOR")
    }
    path = f"{Path(muster).resolve().parent}{os.pathsep}{kept['PATH']}"
    return subprocess.run(
        ["sh", "-c", script],
        cwd=folder,
        env={**kept, "PATH": path, "LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )


def finish(results):
    """Prints each (name, faults) and the totals, and exits."""
    passed = failed = 0
    for name, faults in results:
        print("FAILED" if faults else "ok    ", name)
        for fault in faults:
            print(fault)
        failed += bool(faults)
        passed += not faults
    print(f"{passed} passed, {failed} failed")
    sys.exit(1 if failed or not passed else 0)
