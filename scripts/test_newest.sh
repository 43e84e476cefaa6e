#!/usr/bin/env bash
# Build a wheel with the newest Python, install it, and test it: test_newest.sh [PYTEST ARGUMENTS]
# PYTHON names a Python 3.15. Without it, micromamba fetches conda-forge's.
# By default it runs the quick tests. Those that need an optional library are skipped.
set -euo pipefail
cd "$(dirname "$0")/.."
if [ -z "${PYTHON:-}" ]; then
    prefix=$PWD/build/newest/python
    PYTHON=$prefix/bin/python
    [ -x "$PYTHON" ] || micromamba create -q -y -p "$prefix" --override-channels -c conda-forge python=3.15
fi
"$PYTHON" --version
[ $# -gt 0 ] || set -- -m "not slow" --ignore tests/package/test_layers.py # which reads the source
PYTHON=$PYTHON SKIP_GIT=1 FASTBOGGLE_NO_SKIPS='' scripts/test_package.sh "$@"
