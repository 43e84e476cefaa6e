from argparse import ArgumentParser, Namespace

from fastboggle import __version__
from fastboggle._cli.output import write
from fastboggle._core.driver.choice import KERNELS, chosen_kernel

SUMMARY = "Show the version, the kernel in use, and the kernels that this CPU can run."
EXAMPLE = "FASTBOGGLE_KERNEL=portable fastboggle info"


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(arguments: Namespace) -> int:
    write(f"version: {__version__}\nkernel: {chosen_kernel()}\nkernels: {' '.join(KERNELS)}\n")
    return 0
