#!/bin/bash
# Tests the programs in FOLDER/unpacked under Wine. NATIVE is a muster built for this machine.
# Usage: run.sh FOLDER NATIVE
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
folder=$(realpath "$1")
MUSTER_NATIVE=$(realpath "$2")
export MUSTER_NATIVE MUSTER_EXE=$folder/unpacked/muster.exe
export WINEPREFIX=$folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8 PYTHONDONTWRITEBYTECODE=1
unset DISPLAY WAYLAND_DISPLAY

# One server stays up throughout, or Wine would start one, and its helpers, for each command.
mkdir -p "$WINEPREFIX"
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot >"$folder/wine.log" 2>&1

"$here/../docs/examples.py" "$here/muster"
python3 -m unittest discover --verbose --start-directory "$here"
