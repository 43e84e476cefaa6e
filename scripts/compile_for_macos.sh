#!/usr/bin/env bash
# Compile and link every module for macOS, against conda-forge's Python headers: compile_for_macos.sh [arm64|x86_64|universal2]...
# Nothing can be run. Needs micromamba. It installs zig from PyPI, which brings the C library's headers.
# zig builds for one architecture at a time, so universal2 uses Clang, and needs Debian's clang, lld and llvm.
source "$(dirname "$0")/cross.sh"
zig=$root/build/zig/ziglang
[ -d "$zig" ] || "$host_python" -m pip install -q --target "$root/build/zig" ziglang
export ZIG_GLOBAL_CACHE_DIR=$root/build/zig/cache ZIG_LOCAL_CACHE_DIR=$root/build/zig/cache LATE_FLAGS=${LATE_FLAGS--O1}

# expect_entry_point ARCHITECTURE MODULE...: fail unless each has code for that half.
expect_entry_point() {
    for module in "${@:2}"; do
        llvm-nm --arch "$1" --defined-only "$work/lib/fastboggle/_core/$module.so" | grep " T _PyInit_${module##*/}$" > /dev/null
    done
}

[ $# -gt 0 ] || set -- arm64 x86_64 universal2
for architecture in "$@"; do
    start "macos-$architecture"
    conda_python "$([ "$architecture" = x86_64 ] && echo osx-64 || echo osx-arm64)"
    CFLAGS="-I $prefix/include/python3.11" LINK_FLAGS="-shared -undefined dynamic_lookup"
    case $architecture in
    arm64)
        cross_build .so "$zig/zig cc -target aarch64-macos.11.0"
        expect_kernels neon portable
        ;;
    x86_64)
        cross_build .so "$zig/zig cc -target x86_64-macos.11.0"
        expect_kernels avx2 avx512 portable
        ;;
    universal2)
        PATH=$(llvm-config --bindir):$PATH
        ln -sf "$(command -v llvm-lipo)" "$work/lipo"
        CFLAGS+=" -arch arm64 -arch x86_64 -idirafter $zig/lib/libc/include/any-darwin-any"
        CFLAGS+=" -D_Float16=float" # math.h names this type, which Clang 14 lacks on x86
        LINK_FLAGS="-bundle -undefined dynamic_lookup -fuse-ld=lld -mlinker-version=609 -nostdlib"
        cross_build .so "clang -B $work --target=x86_64-apple-macos11 -nostdlibinc"
        expect_kernels avx2 avx512 neon portable
        expect_entry_point arm64 driver/native lanes/kernels/{neon,portable}
        expect_entry_point x86_64 driver/native lanes/kernels/{avx2,avx512,portable}
        ;;
    *) echo "expected arm64, x86_64 or universal2" >&2 && exit 2 ;;
    esac
done
