# Front doors only: scripts/setup.sh installs what is missing, and kpqc-bench does the work.
PLATFORM ?= host
SHARD ?= 1/1
FUZZ_SECONDS ?= 60
KPQC_BENCH := scripts/in-venv.sh run kpqc-bench
PYTEST := scripts/in-venv.sh dev pytest -q -n auto --dist worksteal

.PHONY: all bench bench-host results test test-full fuzz lint baseline stack attempts generate clean dev-setup

all:
	@$(KPQC_BENCH) build --all --platform '$(PLATFORM)'

bench:
	@$(KPQC_BENCH) bench

bench-host:
	@$(KPQC_BENCH) bench --platform host

results:
	scripts/publish.sh

test: lint
	$(PYTEST) -m 'not full'

test-full: lint
	$(PYTEST) --shard '$(SHARD)'

fuzz: dev-setup
	@$(KPQC_BENCH) fuzz --all --seconds '$(FUZZ_SECONDS)'

lint: dev-setup
	scripts/lint.sh

baseline:
	scripts/in-venv.sh dev python -m tests.baseline

stack:
	scripts/in-venv.sh dev python -m tests.stack_table $(SETS)

attempts:
	scripts/in-venv.sh dev python -m tests.attempt_table $(SETS)

generate:
	scripts/in-venv.sh dev python -m scripts.generate
	scripts/in-venv.sh dev python -m scripts.figures

dev-setup:
	@scripts/setup.sh dev

clean:
	rm -rf build
