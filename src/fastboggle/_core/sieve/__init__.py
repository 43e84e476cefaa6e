"""The sieve, which searches 512 boards at once. in_kernels/search.pxi explains it.

in_driver/ is compiled once, into the driver. in_kernels/ is compiled into each kernel. plan.pxd is what they share.
"""
