#!/usr/bin/env bash
# Hold a kernel that this machine may not be able to run to the reference: test_emulated.sh neon|avx512 [PYTEST ARGUMENTS]
# It runs every test in tests/core that is for that kernel. It shows that the results are right, and says nothing of speed.
#
#   neon    cross-compiles everything and runs it under QEMU. Needs gcc-aarch64-linux-gnu and qemu-user.
#   avx512  builds that kernel over SIMDe's plain versions of its instructions. Needs libsimde-dev.
source "$(dirname "$0")/cross.sh"
kernel=${1:?neon or avx512}
start "$kernel"

if [ "$kernel" = neon ]; then
    debian_python arm64
    CFLAGS=$python_headers cross_build .so aarch64-linux-gnu-gcc
    expect_kernels neon portable
    launcher "$sysroot/usr/bin/python" qemu-aarch64 -L "$sysroot" -0 '"$0"' "$sysroot/usr/bin/python3"
    python=$sysroot/usr/bin/python
else
    rm -rf "$work/lib"
    mkdir -p "$work/lib" "$work/include/lanes/kernels"
    cp -r src/fastboggle "$work/lib"
    cat > "$work/include/immintrin.h" <<'END'
#pragma once
#define SIMDE_ENABLE_NATIVE_ALIASES
#define SIMDE_NO_NATIVE
#include <simde/x86/avx512.h>
#define __mmask16 uint16_t
#ifndef _mm512_cvtepu8_epi32 /* which Debian 12's SIMDe lacks */
#define _mm512_cvtepu8_epi32(v) \
    _mm512_inserti64x4(_mm512_castsi256_si512(_mm256_cvtepu8_epi32(v)), _mm256_cvtepu8_epi32(_mm_srli_si128(v, 8)), 1)
#endif
END
    printf '#define cpu_has_avx512() 1\n#define cpu_has_avx2() 0\n#define cpu_has_neon() 0\n' > \
        "$work/include/lanes/kernels/cpu.h"
    headers=$("$host_python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
    for name in driver/native lanes/kernels/avx512; do
        module=$work/lib/fastboggle/_core/$name
        rm -f "$module".*so
        "$host_python" -m cython -3 -X cdivision=True,wraparound=False,auto_pickle=False,binding=False -I src \
            "src/fastboggle/_core/$name.pyx" -o "$module.c"
        gcc -O2 -shared -fPIC -Wno-psabi -I "$work/include" -I "$headers" -I src/fastboggle/_core "$module.c" -o "$module.so"
    done
    python=$host_python
fi

export PYTHONPATH=$work/lib FASTBOGGLE_EXAMPLES_PERCENT=${FASTBOGGLE_EXAMPLES_PERCENT:-15}
"$python" -m fastboggle info | grep -x "kernel: $kernel"
"$python" -m pytest -q -p no:cacheprovider --durations 5 tests/core -k "$kernel" "${@:2}"
