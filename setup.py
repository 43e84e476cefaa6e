"""Build the Cython modules. Everything else about the package is in pyproject.toml.

FASTBOGGLE_CHECKED=1 turns on Cython's bounds checks, for `make sanitize`.
"""

import os
import subprocess
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src")
CORE = SOURCE / "fastboggle" / "_core"
CHECKED = os.environ.get("FASTBOGGLE_CHECKED") == "1"
JOBS = os.cpu_count() or 1

# Never -march=native: a wheel must run anywhere. cpu.h checks for just these before a kernel is imported.
AVX2 = ["-mavx2", "-mbmi", "-mbmi2", "-mpopcnt"]
KERNELS = {  # name: (the architectures that it is for, or None for all; its flags)
    "avx2": (("x86_64",), AVX2),
    "avx512": (("x86_64",), [*AVX2, "-mavx512f"]),
    "neon": (("aarch64", "arm64"), []),
    "portable": (None, []),
}
# The lane search relies on inlining to turn its `form` argument into a constant.
FORCE_INLINE = "-DCYTHON_INLINE=inline __attribute__((always_inline))"


def architecture() -> str:
    """Of the build's target, which on macOS may not be this machine's."""
    asked = os.environ.get("ARCHFLAGS", "").split()[1::2]
    return asked[0] if len(asked) == 1 else sysconfig.get_platform().rsplit("-", 1)[-1]


def flags_for(module: str, is_clang: bool) -> list[str]:
    name = module.rpartition(".")[2]
    # -O3 pays in the searches and in the scans of _formats. Elsewhere it only slows the build.
    scans_text, searches = module.endswith("_formats.native"), module.endswith("search.native")
    speed = ["-O3", "-funroll-loops"] if searches else ["-O3"] if name in KERNELS or scans_text else ["-O2"]
    flags = ["-O1", "-g"] if CHECKED else [*speed, "-g0", "-fno-wrapv"]
    # Clang 14 wrongly vectorises loops such as `table[symbol[i]] |= bit`, and loses the updates that collide.
    if is_clang and not scans_text:
        flags.append("-fno-vectorize")
    if name in KERNELS:
        flags += [FORCE_INLINE, *KERNELS[name][1]]
    return flags


class BuildExtensions(build_ext):
    """Choose the flags once the compiler is known."""

    def build_extensions(self) -> None:
        self.parallel = self.parallel or JOBS
        if self.compiler.compiler_type != "msvc":
            version = subprocess.run([*self.compiler.compiler_so, "--version"], capture_output=True, check=False).stdout
            for extension in self.extensions:
                extension.extra_compile_args = flags_for(extension.name, b"clang" in version)
        super().build_extensions()


def is_for_this_machine(stem: str) -> bool:
    architectures, _ = KERNELS.get(stem, (None, []))
    return architectures is None or architecture() in architectures


def extensions() -> list[Extension]:
    return [
        Extension(
            ".".join(path.relative_to(SOURCE).with_suffix("").parts),
            [path.as_posix()],
            include_dirs=[CORE.as_posix()],
            depends=[header.as_posix() for header in CORE.rglob("*.h")],
        )
        for path in sorted(SOURCE.rglob("*.pyx"))
        if is_for_this_machine(path.stem)
    ]


if __name__ == "__main__":
    setup(
        cmdclass={"build_ext": BuildExtensions},
        ext_modules=cythonize(
            extensions(),
            build_dir="build/checked-c" if CHECKED else "build/c",
            include_path=[str(SOURCE)],
            nthreads=JOBS if os.name == "posix" and os.uname().sysname == "Linux" else 0,
            compiler_directives={
                "language_level": 3,
                "boundscheck": CHECKED,
                "initializedcheck": CHECKED,
                "wraparound": False,
                "cdivision": True,
                "auto_pickle": False,
                "binding": False,  # plain built-in functions, which spares each module a function type of its own
                "autotestdict": False,
                "freethreading_compatible": True,
            },
        ),
    )
