site_name: fastboggle
site_dir: build/docs
use_directory_urls: false # so that the pages work from the disk, with no server
strict: true
theme:
  name: readthedocs
  highlightjs: false
  navigation_depth: 3

nav:
  - Home: index.md
  - Library: library.md
  - Data analysis: analysis.md
  - Commands: commands.md
  - Word lists: words.md
  - Input: input.md
  - Rules: rules.md
  - Games: games.md
  - Puzzles: puzzles.md
  - Compiled code: native.md
  - API reference: reference.md
  - Performance: performance.md
  - Design: design.md
  - Development: development.md

validation:
  omitted_files: warn
  anchors: warn

markdown_extensions:
  - pymdownx.superfences

hooks:
  - scripts/docs_hooks.py

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            extensions: [scripts/docs_hooks.py]
            docstring_section_style: list
            filters: ["!^_"]
            heading_level: 3
            inherited_members: true
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_heading: true
            show_source: false
