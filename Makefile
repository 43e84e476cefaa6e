# The targets share one virtual environment, and so one build. Only Python 3.10 or later and a C compiler must be there.
PYTHON ?= python3
NATIVE := setup.py pyproject.toml $(shell find src -name '*.pyx' -o -name '*.px[di]' -o -name '*.h')
BIN := .venv/bin
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
SANITIZED := ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 PYTHONMALLOC=malloc FASTBOGGLE_EXAMPLES_PERCENT=20
FUZZ_SECONDS ?= 300
FUZZ_READERS ?= words hunspell boards bonus values dice contest compiled mapped

.PHONY: demo test test-slow lint docs bench wheel sanitize fuzz clean

demo: .venv/built
	$(BIN)/fastboggle solve pers/latg/sine/ters --show plastering
	$(BIN)/fastboggle roll -n 5 --seed 1 | $(BIN)/fastboggle batch --format csv
	$(BIN)/fastboggle bench

test test-slow: .venv/ready
	$(BIN)/python -m compileall -q src # since the tests start Python hundreds of times
	$(BIN)/pytest -n auto --dist worksteal -m "$(if $(filter test,$@),not )slow" $(ARGS)

lint: .venv/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(CURDIR)/$(BIN):$$PATH" cython-lint $$(find src tests -name '*.pyx' -o -name '*.px[di]')
	$(BIN)/mypy
	$(BIN)/python -m mypy.stubtest --mypy-config-file pyproject.toml $$(cd src && find * -name '*.pyi' | sed 's/.pyi$$//; y|/|.|')

docs: .venv/built
	$(BIN)/pip install -q "pip>=25.1"
	$(BIN)/pip install -q --group docs
	PATH="$(CURDIR)/$(BIN):$$PATH" mkdocs build
	@echo "Open build/docs/index.html"

bench: .venv/ready
	$(BIN)/pytest benchmarks $(ARGS)

# For Linux, with the oldest glibc that this machine's allows. The workflow's wheels suit older ones.
wheel: .venv/ready
	$(BIN)/pip install -q auditwheel patchelf
	rm -rf build/wheel && $(BIN)/python -m build -o build/wheel
	PATH="$(CURDIR)/$(BIN):$$PATH" auditwheel repair -w dist build/wheel/*.whl

# Needs GCC.
sanitize: .venv/ready
	FASTBOGGLE_CHECKED=1 CC=gcc CFLAGS="$(SANITIZE)" $(BIN)/python setup.py -q build -b build/sanitize --build-lib build/sanitize/lib
	$(SANITIZED) PYTHONPATH=$(CURDIR)/build/sanitize/lib \
		LD_PRELOAD="$$(gcc -print-file-name=libasan.so) $$(gcc -print-file-name=libstdc++.so)" \
		$(BIN)/pytest -m "not unsanitized" $(ARGS)

# Needs Clang. The macro avoids code of Cython's own that adds 0 to a null pointer, which Clang's sanitizer reports.
fuzz: .venv/ready
	$(BIN)/pip install -q atheris
	FASTBOGGLE_CHECKED=1 CC=clang LDSHARED="clang -shared" CFLAGS="$(SANITIZE) -fsanitize=fuzzer-no-link -DCYTHON_VECTORCALL_TPNEW=0" \
		$(BIN)/python setup.py -q build -b build/fuzz --build-lib build/fuzz/lib
	for reader in $(FUZZ_READERS); do \
		mkdir -p build/fuzz/$$reader && $(SANITIZED) PYTHONPATH=build/fuzz/lib \
		LD_PRELOAD="$$($(BIN)/python -c 'import atheris; print(atheris.path())')/asan_with_fuzzer.so" \
		$(BIN)/python tests/fuzz/fuzz_readers.py $$reader build/fuzz/$$reader \
		-max_total_time=$(FUZZ_SECONDS) -max_len=600 -timeout=20 -artifact_prefix=build/fuzz/ || exit; \
	done

clean:
	rm -rf .venv build dist src/*.egg-info
	find src -name '*.so' -delete

.venv/built: $(NATIVE)
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/ready: .venv/built
	$(BIN)/pip install -q "pip>=25.1"
	$(BIN)/pip install -q --group test --group integrations --group lint
	touch $@
