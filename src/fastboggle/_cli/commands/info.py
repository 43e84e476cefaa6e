from typing import Any

from fastboggle import __version__
from fastboggle._cli.output import write
from fastboggle._core.cpu import runnable_kernels
from fastboggle._core.kernels import chosen_kernel

SUMMARY = "Show the version, the kernel in use, and the kernels that this CPU can run."
EXAMPLE = "FASTBOGGLE_KERNEL=portable fastboggle info"
OPTIONS = ()


def run(arguments: Any) -> int:
    write(f"version: {__version__}\nkernel: {chosen_kernel()}\nkernels: {' '.join(runnable_kernels())}\n")
    return 0
