"""Build the Cython modules. Everything else about the package is in pyproject.toml.

FASTBOGGLE_CHECKED=1 turns on Cython's bounds checks, for `make sanitize`.
"""

import gc
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
CORE = SOURCE / "fastboggle" / "_core"
TARGETS = CORE / "lanes" / "kernels" / "targets.h"
CHECKED = os.environ.get("FASTBOGGLE_CHECKED") == "1"
JOBS = os.cpu_count() or 1

# Never -march=native: a wheel must run anywhere. cpu.h checks for just these before a kernel is imported.
AVX2 = ["-mavx2", "-mbmi", "-mbmi2", "-mpopcnt"]
VECTOR_KERNELS = {"avx2": AVX2, "avx512": [*AVX2, "-mavx512f", "-mavx512bw"], "neon": []}
# The lane search relies on inlining to turn its `form` argument into a constant.
FORCE_INLINE = "-DCYTHON_INLINE=inline __attribute__((always_inline))"
# By the kind of module. The others are mostly Cython's glue: GCC's flags for them take half the time of -O2, and our
# own loops run about as fast. The kernels would gain no more from -funroll-loops than from its -frename-registers.
GCC_SPEED = {
    "kernel": ["-O3", "-frename-registers"],
    "search": ["-O2", "-funroll-loops"],
    "other": ["-O1", "-fpeel-loops", "-fstrict-aliasing", "-freorder-blocks-algorithm=stc"],
}
CLANG_SPEED = {"kernel": ["-O3"], "search": ["-O2"], "other": ["-O2"]}
# Skylake and its kin are slow at a jump that crosses 32 bytes. Without this, a tenth of a loop's speed is down to luck.
ALIGN_JUMPS = "-Wa,-mbranches-within-32B-boundaries"
# A vector kernel's few plain loops, such as its sums, gain all they can from this. More would only slow the build.
VECTORISE_LITTLE = "-fvect-cost-model=very-cheap"
# Nobody reads warnings about generated code, or gains from inline copies of Python's integer routines.
LESS_WORK = ["-g0", "-Wno-all", "-DCYTHON_USE_PYLONG_INTERNALS=0", "-DCYTHON_FAST_THREAD_STATE=0"]


class Target:
    """What a compiler builds for, by its own macros. The names of the platform and the machine often differ from it."""

    def __init__(self, command: list[str] | None) -> None:
        """`command` runs a compiler that takes GCC's options. It is None for MSVC, which has no vector types."""
        halves = [macros_of(half) for half in one_for_each_architecture(command)] if command else []
        self.macros = set().union(*halves)
        self.is_universal = len(halves) > 1
        for_new_gcc = [] if "__clang__" in self.macros else [ALIGN_JUMPS, VECTORISE_LITTLE]
        self.accepted = {flag for flag in for_new_gcc if command and accepts(command, flag)}

    def builds(self, module: str) -> bool:
        name = module.rpartition(".")[2]
        return name not in VECTOR_KERNELS or f"BUILDS_{name.upper()}" in self.macros

    def flags_for(self, module: str) -> list[str]:
        if not self.macros:
            return []
        name, is_clang = module.rpartition(".")[2], "__clang__" in self.macros
        is_kernel = name in VECTOR_KERNELS or name == "portable"
        kind = "kernel" if is_kernel else "search" if module.endswith("search.native") else "other"
        speed = (CLANG_SPEED if is_clang else GCC_SPEED)[kind]
        flags = ["-O1", "-g"] if CHECKED else [*speed, "-fno-wrapv", *LESS_WORK]
        if module.endswith("_formats.native"):  # for its scans of text
            flags.append("-ftree-vectorize")
        elif is_clang:  # Clang 14 wrongly vectorises loops such as `table[symbol[i]] |= bit`, and loses some updates
            flags.append("-fno-vectorize")
        elif name in VECTOR_KERNELS and VECTORISE_LITTLE in self.accepted:
            flags.append(VECTORISE_LITTLE)
        if is_kernel:
            flags.append(FORCE_INLINE)
        elif ALIGN_JUMPS in self.accepted:
            flags.append(ALIGN_JUMPS)
        for flag in VECTOR_KERNELS.get(name, []):
            flags += ["-Xarch_x86_64", flag] if self.is_universal else [flag]
        # Older Pythons' headers set this only for MSVC, and without it take a pointer to have 32 bits.
        if "__MINGW64__" in self.macros:
            flags.append("-DMS_WIN64=")
        # On Windows, GCC aligns the stack to only 16 bytes, and yet keeps wider vectors there as if they were aligned.
        if VECTOR_KERNELS.get(name) and "__SEH__" in self.macros and not is_clang:
            flags.append("-Wa,-muse-unaligned-vector-move")
        return flags


def one_for_each_architecture(command: list[str]) -> list[list[str]]:
    """Apple's compiler builds for every -arch at once, but shows its macros for only one at a time."""
    rest, architectures, words = [], [], iter(command)
    for word in words:
        if word == "-arch":
            architectures.append(next(words))
        else:
            rest.append(word)
    if sys.platform == "darwin" and "ARCHFLAGS" in os.environ:  # setuptools puts these in place of the command's own
        architectures = os.environ["ARCHFLAGS"].split()[1::2]
    return [[*rest, "-arch", name] for name in dict.fromkeys(architectures)] or [rest]


def macros_of(command: list[str]) -> set[str]:
    lines = subprocess.check_output([*command, "-E", "-dM", "-x", "c", TARGETS.as_posix()]).splitlines()
    return {line.split()[1].decode() for line in lines if line.startswith(b"#define")}


def accepts(command: list[str], flag: str) -> bool:
    trial = [*command, flag, "-c", "-x", "c", os.devnull, "-o", os.devnull]
    return subprocess.run(trial, capture_output=True, check=False).returncode == 0


def for_its_own_half(source: Path) -> Path:
    """A C file that is this kernel in one half of a universal build, and empty in the half that never imports it."""
    guarded = source.with_suffix(".half.c")
    if not guarded.exists():
        lines = ['#include "lanes/kernels/targets.h"', f"#ifdef BUILDS_{source.stem.upper()}"]
        guarded.write_text("\n".join([*lines, f'#include "{source.name}"', "#endif", ""]))
    return guarded


def translated(extensions: list[Extension]) -> list[Extension]:
    from Cython.Build import cythonize  # here, since pip also runs this file twice for the metadata alone

    gc.disable()  # searching Cython's syntax trees for garbage would take a fifth of its time
    directives = {
        "language_level": 3,
        "boundscheck": CHECKED,
        "initializedcheck": CHECKED,
        "wraparound": False,
        "cdivision": True,
        "auto_pickle": False,
        "binding": False,  # plain built-in functions, which spares each module a function type of its own
        "autotestdict": False,
        "emit_code_comments": CHECKED,
        "optimize.unpack_method_calls": False,
        "freethreading_compatible": True,
    }
    folder = "build/checked-c" if CHECKED else "build/c"
    translate = partial(cythonize, build_dir=folder, include_path=[str(SOURCE)], compiler_directives=directives)
    # The first alone, so that Cython's workers are forked with its tables already built.
    return translate(extensions[:1]) + translate(extensions[1:], nthreads=JOBS if sys.platform == "linux" else 0)


class BuildExtensions(build_ext):
    """Choose the kernels and the flags once the compiler is known, and only then run Cython."""

    def build_extensions(self) -> None:
        self.parallel = self.parallel or JOBS
        target = Target(None if self.compiler.compiler_type == "msvc" else self.compiler.compiler_so)
        self.extensions[:] = [extension for extension in self.extensions if target.builds(extension.name)]
        for extension, in_c in zip(self.extensions, translated(self.extensions), strict=True):
            source = Path(in_c.sources[0])
            is_half = target.is_universal and source.stem in VECTOR_KERNELS
            extension.sources = [(for_its_own_half(source) if is_half else source).as_posix()]
            extension.depends.append(source.as_posix())
            extension.extra_compile_args = target.flags_for(extension.name)
            if "__MINGW64__" in target.macros:  # or the wheel would need a library that only MinGW's users have
                extension.extra_link_args = ["-static-libgcc"]
        self.extensions.sort(key=lambda extension: "-O3" not in extension.extra_compile_args)  # the slowest first
        super().build_extensions()


def extensions() -> list[Extension]:
    return [
        Extension(
            ".".join(path.relative_to(SOURCE).with_suffix("").parts),
            [path.as_posix()],
            include_dirs=[CORE.as_posix()],
            depends=[header.as_posix() for header in CORE.rglob("*.h")],
        )
        for path in sorted(SOURCE.rglob("*.pyx"))
    ]


if __name__ == "__main__":
    setup(cmdclass={"build_ext": BuildExtensions}, ext_modules=extensions())
