#!/usr/bin/env bash
# Build for 32-bit x86, and run the tests on Debian's Python for it: test_32_bit.sh [PYTEST ARGUMENTS]
# Needs gcc-i686-linux-gnu and libc6-dev-i386-cross, and a Linux that runs 32-bit programs.
source "$(dirname "$0")/cross.sh"
start 32-bit-x86

debian_python i386
CFLAGS=$python_headers cross_build .so i686-linux-gnu-gcc
expect_kernels portable

python=$sysroot/usr/bin/python
launcher "$python" "$(find "$sysroot" -type f -name ld-linux.so.2)" --argv0 '"$0"' \
    --library-path "$sysroot/lib/i386-linux-gnu:$sysroot/usr/lib/i386-linux-gnu" "$sysroot/usr/bin/python3"
export PYTHONPATH=$work/lib
"$python" -c 'import sys; sys.exit(sys.maxsize != 2**31 - 1)'
[ $# -gt 0 ] || set -- -m "not slow"
"$python" -m pytest -q -p no:cacheprovider "$@"
