#!/usr/bin/env bash
# Build and test with the oldest Python and libraries that pyproject.toml declares: test_oldest.sh [PYTEST ARGUMENTS]
# PYTHON names a Python 3.10. Without it, micromamba fetches conda-forge's.
# By default it runs the tests that meet another library or the compiler.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/build/oldest
unset PYTHONPATH
if [ -z "${PYTHON:-}" ]; then
    PYTHON=$work/python/bin/python
    [ -x "$PYTHON" ] || micromamba create -q -y -p "$work/python" --override-channels -c conda-forge python=3.10
fi
"$PYTHON" -m venv "$work/venv"
python=$work/venv/bin/python
"$python" -m pip install -q uv

# Each library that we name gets its lowest version. Those that they need in turn get the newest that fits.
install_lowest() {
    "$python" -m uv pip install -q --upgrade --resolution lowest-direct \
        -r pyproject.toml --all-extras --group test --group integrations
}
# On a busy machine uv can die of a segmentation fault (status 139), which says nothing about this project.
install_lowest || if [ $? -eq 139 ]; then install_lowest; else exit 1; fi
"$python" -m uv pip list -q --format freeze | grep -iE '^(cython|setuptools|tqdm|.*arrow|numpy|pandas|polars|dask|matplotlib)=' | xargs

# In a copy, so that the C which a newer Cython wrote is not taken as up to date.
rm -rf "$work/source" && mkdir "$work/source"
tar -c --exclude '*.so' --exclude '*.egg-info' src setup.py pyproject.toml README.md LICENSE | tar -x -C "$work/source"
"$python" -m pip install -q --no-build-isolation --no-deps --force-reinstall "$work/source"

[ $# -gt 0 ] || set -- tests/api tests/batch/test_{arrays,arrow,pandas,sources,tables}.py tests/cli tests/render \
    tests/core/test_known_answers.py tests/tools/test_survey.py tests/package/test_{capi,pickles,surface}.py
"$python" -m pytest -q -p no:cacheprovider "$@"
