"""Fail unless the installed package has every kernel that a wheel for this machine should have."""

import platform
from importlib.util import find_spec

expected = ["neon"] if platform.machine().lower() in ("arm64", "aarch64") else ["avx2", "avx512"]
missing = [name for name in [*expected, "portable"] if not find_spec(f"fastboggle._core.lanes.kernels.{name}")]
if missing:
    raise SystemExit(f"the wheel lacks these kernels: {', '.join(missing)}")
