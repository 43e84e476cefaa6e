#!/usr/bin/env bash
# Hold a kernel that this x86-64 Debian machine cannot run to the reference: test_emulated.sh neon|avx512
# It shows that the results are right, and says nothing of speed. Run `make test` first.
#
#   neon    cross-compiles everything and runs it under QEMU. Needs gcc-aarch64-linux-gnu and qemu-user.
#   avx512  builds that kernel over SIMDe's plain versions of its instructions. Needs libsimde-dev.
set -euo pipefail
kernel=${1:?neon or avx512}
cd "$(dirname "$0")/.."
root=$PWD work=$PWD/build/$kernel
host_python=${HOST_PYTHON:-$root/.venv/bin/python}
rm -rf "$work/lib"
mkdir -p "$work/lib"
cp -r src/fastboggle "$work/lib"

# compile MODULE.pyx COMPILER FLAGS...
compile() {
    local source=$1 && shift
    local module=$work/lib/${source#src/}
    rm -f "${module%.pyx}".*so
    "$host_python" -m cython -3 -X cdivision=True,wraparound=False,auto_pickle=False,binding=False -I src "$source" -o "${module%.pyx}.c"
    "$@" -O2 -shared -fPIC -I src/fastboggle/_core "${module%.pyx}.c" -o "${module%.pyx}.so"
}

if [ "$kernel" = neon ]; then
    sysroot=$work/sysroot
    if [ ! -d "$sysroot" ]; then # Debian's own Python for Arm, unpacked here and not installed
        mkdir -p "$work"/apt/{lists,archives}/partial
        apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o APT::Sandbox::User="$(id -un)"
            -o Dir::State="$work/apt" -o Dir::Cache="$work/apt" -o Dir::State::status=/dev/null)
        "${apt[@]}" update
        "${apt[@]}" install -y --download-only --no-install-recommends libpython3-dev python3-{pytest,hypothesis}
        for package in "$work"/apt/archives/*.deb; do dpkg -x "$package" "$sysroot"; done
    fi
    export -f compile && export work host_python
    find src -name '*.pyx' ! -name 'avx*' | xargs -P "$(nproc)" -I {} bash -ec 'compile "$@"' _ {} \
        aarch64-linux-gnu-gcc -I "$(echo "$sysroot"/usr/include/python3.*)" -idirafter "$sysroot/usr/include"
    python=(qemu-aarch64 -L "$sysroot" "$sysroot/usr/bin/python3")
else
    mkdir -p "$work/include/lanes/kernels"
    printf '#define SIMDE_ENABLE_NATIVE_ALIASES\n#define SIMDE_NO_NATIVE\n#include <simde/x86/avx512.h>\n#define __mmask16 uint16_t\n' \
        > "$work/include/immintrin.h"
    printf '#define cpu_has_avx512() 1\n#define cpu_has_avx2() 0\n#define cpu_has_neon() 0\n' > \
        "$work/include/lanes/kernels/cpu.h"
    headers=$("$host_python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
    for module in driver/native lanes/kernels/avx512; do
        compile "src/fastboggle/_core/$module.pyx" gcc -Wno-psabi -I "$work/include" -I "$headers"
    done
    python=("$host_python")
fi

export PYTHONPATH=$work/lib
"${python[@]}" -m fastboggle info | grep -x "kernel: $kernel"
"${python[@]}" -m pytest -q -p no:cacheprovider tests/core/test_{searches,hard_boards,sieve}.py -k "$kernel"
