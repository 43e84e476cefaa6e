"""PyInstaller cannot see what a compiled module imports, nor the kernels and the tools, which are imported by name."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

hiddenimports = collect_submodules("fastboggle", filter=lambda name: not name.startswith("fastboggle._pyinstaller"))
datas = collect_data_files("fastboggle", includes=["_data/*"])
