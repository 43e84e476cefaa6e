#!/usr/bin/env bash
# Build a wheel with MinGW, install it in conda-forge's Windows Python under Wine, and run the tests from it.
# Arguments go to pytest. The host's Python must be 3.11, since the wheel takes its tag.
# Needs micromamba, and Debian's clang, wine, wine64 and gcc-mingw-w64-x86-64.
source "$(dirname "$0")/cross.sh"
start windows

conda_python win-64
[ -d "$prefix/Lib/site-packages/pytest" ] || "$host_python" -m pip install -q --target "$prefix/Lib/site-packages" \
    --platform win_amd64 --python-version 3.11 --only-binary :all: pip pytest hypothesis tqdm colorama numpy pandas tzdata
CFLAGS="-I $prefix/include" \
    cross_build .pyd x86_64-w64-mingw32-gcc -L "$prefix/libs" -l python311
printf '[build]\nbuild_lib = %s\n' "$work/lib" > "$work/wheel.cfg"
rm -f "$work"/*.whl
DIST_EXTRA_CONFIG=$work/wheel.cfg "$host_python" setup.py -q bdist_wheel --skip-build -p win_amd64 -d "$work"
expect_no_narrowing x86_64-w64-mingw32 -I "$prefix/include" -DMS_WIN64=

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEPATH="Z:$prefix/Library/bin"
export WINEDLLOVERRIDES=ucrtbase=n,b # Microsoft's own C library, which comes with this Python
[ -z "${FASTBOGGLE_DATA:-}" ] || FASTBOGGLE_DATA=Z:$(realpath "$FASTBOGGLE_DATA")
trap 'wineserver -k || true' EXIT # only this prefix's server
[ -d "$WINEPREFIX" ] || wine winecfg -v win10
[ $# -gt 0 ] || set -- -m "not slow"
# Through pipes, because Python under Wine cannot start on every kind of standard stream.
: | wine "$prefix/python.exe" -m pip install -q --no-index --no-deps --force-reinstall "Z:$(echo "$work"/*.whl)" 2>&1 | cat
: | wine "$prefix/python.exe" scripts/expect_kernels.py 2>&1 | cat
: | wine "$prefix/python.exe" -m fastboggle info 2>&1 | cat
: | wine "$prefix/python.exe" -m pytest -q -p no:cacheprovider "$@" 2>&1 | cat
