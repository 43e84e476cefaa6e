# What the scripts for other platforms share. Source it, then call `start`. It expects x86-64 Debian after `make test`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
host_python=${HOST_PYTHON:-$root/.venv/bin/python}
unset PYTHONPATH

# start NAME: work in build/NAME, which keeps downloads and compiled modules from one run to the next.
start() {
    work=$root/build/$1
    mkdir -p "$work"
}

# cross_build SUFFIX COMPILER [OPTIONS OF build_ext...]: the package in $work/lib, by setup.py and so with its kernels
# and flags. CFLAGS must name the target's Python headers. LATE_FLAGS go last, where -O1 saves much of the time.
cross_build() {
    printf '#!/bin/sh\nexec %s "$@" %s\n' "$2" "${LATE_FLAGS:-}" > "$work/cc"
    chmod +x "$work/cc"
    find "$work" -path "$work/lib/*" -name '*.py' -delete
    SETUPTOOLS_EXT_SUFFIX=$1 CC=$work/cc LDSHARED="$2 ${LINK_FLAGS:--shared}" CFLAGS="-DNDEBUG ${CFLAGS:-}" \
        "$host_python" setup.py -q build_py -d "$work/lib" build_ext -b "$work/lib" -t "$work/objects" "${@:3}"
}

# expect_kernels NAME...: fail unless just these were built.
expect_kernels() {
    local built
    built=$(find "$work/lib/fastboggle/_core/lanes/kernels" -name '*.so' -o -name '*.pyd' | sed 's|.*/||; s|\..*||' | sort | xargs)
    echo "${work##*/}: $(find "$work/lib" -name '*.so' -o -name '*.pyd' | wc -l) modules, with the kernels $built"
    test "$built" = "$*"
}

# debian_python ARCHITECTURE: Debian's own Python, unpacked in $sysroot and not installed.
debian_python() {
    sysroot=$root/build/debian-$1
    if [ ! -f "$sysroot/ready" ]; then
        mkdir -p "$sysroot"/apt/{lists,archives}/partial
        local apt=(apt-get -qq -o APT::Architecture="$1" -o APT::Architectures="$1" -o APT::Sandbox::User="$(id -un)"
            -o Dir::State="$sysroot/apt" -o Dir::Cache="$sysroot/apt" -o Dir::Cache::archives=archives
            -o Dir::State::status=/dev/null)
        "${apt[@]}" update
        "${apt[@]}" install -y --download-only --no-install-recommends libpython3-dev python3-{pytest,tqdm}
        for package in "$sysroot"/apt/archives/*.deb; do dpkg -x "$package" "$sysroot"; done
        touch "$sysroot/ready"
    fi
    local packages=$sysroot/usr/lib/python3/dist-packages # Debian's hypothesis is too old, and this one is pure Python
    [ -d "$packages/hypothesis" ] || "$host_python" -m pip install -q --target "$packages" hypothesis==6.100.0
    python_headers="-I $(echo "$sysroot"/usr/include/python3.*) -idirafter $sysroot/usr/include"
}

# conda_python PLATFORM: conda-forge's Python for that platform, in $prefix. Wine 8 cannot run 3.12's platform module.
conda_python() {
    prefix=$root/build/conda-$1
    if [ ! -f "$prefix/ready" ]; then
        CONDA_OVERRIDE_OSX=13 CONDA_OVERRIDE_WIN=10 \
            micromamba create -q -y -p "$prefix" --override-channels -c conda-forge --platform "$1" python=3.11
        touch "$prefix/ready"
    fi
}

# launcher PATH COMMAND...: a script that starts a foreign Python. As its sys.executable, it lets tests start it too.
launcher() {
    printf '#!/bin/sh\nexec %s "$@"\n' "${*:2}" > "$1"
    chmod +x "$1"
}

# expect_no_narrowing TARGET FLAGS...: Cython takes int64_t for a long, and so keeps the result of such an expression as
# `3 * wide if flag else 1` in a long, which has 32 bits on Windows. A cast to int64_t on each branch prevents it.
expect_no_narrowing() {
    local sources
    sources=$(find src -name '*.pyx' ! -name 'avx*' ! -name 'neon*' | sed 's|^|build/c/|; s|pyx$|c|')
    clang --target="$1" "${@:2}" -I src/fastboggle/_core -fsyntax-only -Wshorten-64-to-32 $sources 2> "$work/narrowing"
    if grep -A 1 -E "to '(unsigned )?long' .-Wshorten" "$work/narrowing" | grep __pyx_; then return 1; fi
}
