# Needs only make and some Python 3. uv brings Python 3.10 where the machine has none.
UV := .tools/bin/uv
LOCK := $(UV) pip compile --quiet --universal --no-header --no-annotate pyproject.toml

.PHONY: run install install-train wheel test lint lock

run: install
	.venv/bin/medbot serve

install: .venv/.serving

install-train: .venv/.developing

test: .venv/.developing
	.venv/bin/pytest

lint: .venv/.developing
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports

wheel: $(UV)
	$(UV) build --quiet --wheel

lock: $(UV)
	$(LOCK) --extra train --group dev -o requirements-dev.lock
	cp requirements-dev.lock requirements.lock # uv keeps the versions that it finds there.
	$(LOCK) -o requirements.lock

# --target works where Python has no venv module, as on Debian.
$(UV):
	python3 -m pip install --quiet --target .tools uv || (python3 -m venv .tools && .tools/bin/pip install --quiet uv)

.venv/pyvenv.cfg: | $(UV)
	$(UV) venv --quiet

.venv/.serving: requirements.lock pyproject.toml | .venv/pyvenv.cfg
	$(UV) pip install --compile-bytecode --python .venv --requirement $< --editable .
	touch $@

.venv/.developing: requirements-dev.lock pyproject.toml | .venv/pyvenv.cfg
	$(UV) pip install --compile-bytecode --python .venv --requirement $< --editable .
	touch $@
