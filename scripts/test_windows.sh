#!/usr/bin/env bash
# Build with MinGW, and run the tests on conda-forge's Windows Python under Wine: test_windows.sh [PYTEST ARGUMENTS]
# Needs micromamba, and Debian's clang, wine, wine64 and gcc-mingw-w64-x86-64.
source "$(dirname "$0")/cross.sh"
start windows

conda_python win-64
[ -d "$prefix/Lib/site-packages/pytest" ] || "$host_python" -m pip install -q --target "$prefix/Lib/site-packages" \
    --platform win_amd64 --python-version 3.11 --only-binary :all: pytest hypothesis tqdm colorama numpy pandas tzdata
CFLAGS="-I $prefix/include" LINK_FLAGS="-shared -static-libgcc" \
    cross_build .pyd x86_64-w64-mingw32-gcc -L "$prefix/libs" -l python311
expect_kernels avx2 avx512 portable
expect_no_narrowing x86_64-w64-mingw32 -I "$prefix/include" -DMS_WIN64=

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEPATH="Z:$prefix/Library/bin" PYTHONPATH=Z:$work/lib
export WINEDLLOVERRIDES=ucrtbase=n,b # Microsoft's own C library, which comes with this Python
[ -z "${FASTBOGGLE_DATA:-}" ] || FASTBOGGLE_DATA=Z:$(realpath "$FASTBOGGLE_DATA")
trap 'wineserver -k || true' EXIT # only this prefix's server
[ -d "$WINEPREFIX" ] || wine winecfg -v win10
[ $# -gt 0 ] || set -- -m "not slow"
# Through pipes, because Python under Wine cannot start on every kind of standard stream.
: | wine "$prefix/python.exe" -m fastboggle info 2>&1 | cat
: | wine "$prefix/python.exe" -m pytest -q -p no:cacheprovider "$@" 2>&1 | cat
