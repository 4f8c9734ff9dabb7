# Each target installs what it needs into .venv and .tools, given Python, git and npm.
PYTHON ?= python3
UV := .tools/uv/bin/uv
BIN := .venv/bin
ENV := .venv/.synced
PINS := $(notdir $(basename $(wildcard schemas/codex/*.json)))
# An unpinned release, to show that the models also fit what lies between the pins.
UNPINNED := 0.160.1
codex = $(patsubst %,.tools/codex-%/.installed,$(1))

.PHONY: demo test quick mutation soak night lint generate pin bench projects

demo: $(ENV) $(call codex,$(PINS))
	@$(BIN)/codex-kitchen demo --codex .tools/codex-$(lastword $(sort $(PINS)))/node_modules/.bin/codex

test: $(ENV) $(call codex,$(PINS) $(UNPINNED)) .tools/github/.installed
	@$(BIN)/python -m compileall -q src generated # The tests start Python hundreds of times.
	$(BIN)/pytest -n auto --dist worksteal

# What needs no Codex, and seldom starts another process.
QUICK := tests/recipes tests/bundled/test_bundle.py tests/test_deadlines.py tests/test_manual.py \
	tests/test_redaction.py tests/contracts/test_models.py tests/client/schema/test_diff.py \
	tests/client/test_reconciler.py tests/onboarding/test_detection.py \
	tests/workspace/test_reading_results.py tests/fleet/test_redaction.py \
	$(patsubst %,tests/codegen/test_%.py,config frame ingredients recipe results) \
	$(patsubst %,tests/engine/test_%.py,machine mending retrying tool_interface walking)
quick: $(ENV)
	$(BIN)/pytest -q -n 2 --dist worksteal -m 'not codex and not mutation' $(QUICK)

mutation: $(ENV)
	$(BIN)/pytest -q -n auto -m mutation tests/client/test_reconciler.py

# A fleet of 30 through a bad night. `make test` runs a short one.
night: $(ENV) $(call codex,$(PINS))
	NIGHT_ENTRIES=30 $(BIN)/pytest -s --timeout 3600 tests/fleet/test_bad_night.py

# The crash test at full length. `make test` runs a share of it.
soak: $(ENV) $(call codex,$(PINS))
	KILL_POINTS=200 $(BIN)/pytest -n auto tests/engine/test_recovery.py -k any_point

# Public projects, from `init` to a run. It needs Debian's apt-get, Go, Cargo, CMake and a C compiler.
WORK ?= $(HOME)/.cache/codex-kitchen-projects
LIST ?= tests/projects/projects.yaml
projects: $(ENV) $(call codex,$(PINS))
	nice $(BIN)/python -m tests.projects $(LIST) $(WORK) $(ONLY)

lint: $(ENV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src codegen generated
	$(BIN)/lint-imports

generate: $(ENV)
	$(BIN)/python -m codegen

pin: $(ENV) $(call codex,$(VERSION))
	@test -n "$(VERSION)" || { echo "Name the release: make pin VERSION=0.177.4" >&2; exit 2; }
	$(BIN)/python -m codegen.pin $(VERSION) .tools/codex-$(VERSION)/node_modules/.bin/codex

bench: $(ENV) $(call codex,$(PINS))
	$(UV) venv --quiet --allow-existing --python $(BIN)/python .tools/peer
	$(UV) pip install --quiet --upgrade --compile-bytecode --python .tools/peer openai-codex
	$(BIN)/python -m tests.benchmarks $(ONLY)

$(UV):
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet uv

$(ENV): pyproject.toml uv.lock | $(UV)
	$(UV) sync --quiet --frozen --compile-bytecode --python $(PYTHON)
	@touch $@

.tools/codex-%/.installed:
	@mkdir -p $(@D)
	npm install --prefix $(@D) --no-audit --no-fund --loglevel=error @openai/codex@$*
	@touch $@

# GitHub's published descriptions of its APIs. The tests' stand-in is checked against them.
.tools/github/.installed:
	@mkdir -p $(@D)
	cd $(@D) && npm pack --silent @octokit/openapi@24.0.0 @octokit/graphql-schema@16.0.0
	cd $(@D) && tar -xzf octokit-openapi-*.tgz --strip-components=2 package/generated/api.github.com.json
	cd $(@D) && tar -xzf octokit-graphql-*.tgz --strip-components=1 package/schema.graphql && rm *.tgz
	@touch $@
