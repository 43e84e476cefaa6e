#!/usr/bin/env bash
# Install the package as users do, in clean environments outside the checkout, and run it there.
# First from a wheel built from the sdist, then from a git URL (so it tests the last commit).
# PYTHON picks the interpreter, CC the compiler, and SKIP_GIT=1 leaves out the second.
# Arguments go to pytest, in place of the quick default.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

main_job() {
    "$1/bin/fastboggle" info
    test "$("$1/bin/fastboggle" roll -n 100000 --seed 1 | "$1/bin/fastboggle" batch | wc -l)" -eq 100000
    test "$(echo pers/latg/sine/ters | "$1/bin/python" -m fastboggle batch)" = "2575 argentites 791"
}

"${PYTHON:-python3}" -m venv builder
builder/bin/pip install -q build
builder/bin/python -m build --outdir dist "$root" > build.log 2>&1 || { cat build.log; exit 1; }
"${PYTHON:-python3}" -m venv wheel
wheel/bin/pip install -q dist/*.whl
main_job wheel
wheel/bin/python "$root/scripts/expect_kernels.py"

tar -xzf dist/*.tar.gz --strip-components 1
rm -r src
wheel/bin/pip install -q "pip>=25.1"
wheel/bin/pip install -q --group test
[ $# -gt 0 ] || set -- tests/package/test_{capi,start_up,surface}.py
wheel/bin/pytest -q "$@"

if [ -z "${SKIP_GIT:-}" ]; then
    "${PYTHON:-python3}" -m venv from-git
    from-git/bin/pip install -q "git+file://$root"
    main_job from-git
fi
