# `setup` and `tests` are what each project's developers run. The product never sees them.
# `tool` is the package manager that is installed for it.
# `counter` names a pattern in counting.py, and the scripted agent edits `edit`.
# `folder` is the project's place in a monorepo. All commands run there, and `edit` is under it.
humanize:
  kind: pip, hatch-vcs, compiled translations
  source: pypi humanize 4.17.0
  setup: |
    python3 -m venv .venv
    .venv/bin/pip install -e '.[tests]' babel
    .venv/bin/pybabel compile --directory src/humanize/locale --domain humanize
  tests: .venv/bin/pytest
  counter: pytest
  edit: src/humanize/filesize.py
markupsafe:
  kind: uv, C extension
  source: pypi markupsafe 3.0.3
  tool: &uv pypi uv 0.14.0
  setup: uv sync
  tests: uv run pytest
  counter: pytest
  edit: src/markupsafe/_speedups.c
itsdangerous:
  kind: pip, requirements files
  source: pypi itsdangerous 2.2.0
  setup: |
    python3 -m venv .venv
    .venv/bin/pip install -r requirements/tests.txt -e .
  tests: .venv/bin/pytest
  counter: pytest
  edit: src/itsdangerous/signer.py
cleo:
  kind: Poetry
  source: debian python-cleo 2.2.1
  tool: &poetry pypi poetry 2.5.4
  setup: POETRY_VIRTUALENVS_IN_PROJECT=true poetry install
  tests: poetry run pytest
  counter: pytest
  edit: src/cleo/color.py
fastify-error:
  kind: npm, node --test
  source: npm @fastify/error 4.2.0
  setup: npm install
  tests: npm test
  counter: node
  edit: index.js
body-parser:
  kind: npm, mocha, test servers
  source: debian node-body-parser 1.20.3
  setup: npm install
  tests: npm test
  counter: mocha
  edit: lib/read.js
postcss-reporter:
  kind: pnpm
  source: debian node-postcss-reporter 7.0.5
  tool: npm pnpm 7.33.7
  setup: pnpm install
  tests: pnpm test
  counter: tape
  edit: lib/util.js
token-types:
  kind: Yarn, TypeScript
  source: debian node-token-types 2.1.1
  tool: &yarn npm yarn 1.22.22
  setup: yarn install
  tests: yarn test
  counter: mocha
  edit: lib/index.ts
strsim:
  kind: Cargo
  source: debian rust-strsim 0.11.1
  setup: cargo fetch
  tests: cargo test
  counter: cargo
  edit: src/lib.rs
mapstructure:
  kind: Go
  source: debian golang-github-mitchellh-mapstructure 1.5.0
  setup: go mod download
  tests: go test ./...
  counter: go
  edit: error.go
cjson:
  kind: CMake
  source: debian cjson 1.7.18
  setup: |
    cmake -S . -B build
    cmake --build build
  tests: ctest --test-dir build
  counter: ctest
  edit: cJSON.c
jsmn:
  kind: Make
  source: debian jsmn 1.1.0
  setup: "true"
  tests: make test
  counter: jsmn
  edit: jsmn.h

# These were chosen only after the others had been through.
iniconfig:
  kind: uv, setuptools-scm
  source: pypi iniconfig 2.3.0
  tool: *uv
  setup: uv sync
  tests: uv run pytest
  counter: pytest
  edit: src/iniconfig/_parse.py
simplejson:
  kind: pip, C extension, unittest
  source: pypi simplejson 3.20.1
  setup: |
    python3 -m venv .venv
    .venv/bin/pip install -e .
  tests: .venv/bin/python -m unittest discover
  counter: unittest
  edit: simplejson/decoder.py
h11:
  kind: pip, test servers
  source: pypi h11 0.16.0
  setup: |
    python3 -m venv .venv
    .venv/bin/pip install -e . pytest
  tests: .venv/bin/pytest h11
  counter: pytest
  edit: h11/_state.py
big.js:
  kind: npm, a runner of its own
  source: debian node-big.js 6.2.1
  setup: npm install
  tests: npm test
  counter: big.js
  edit: big.js
process-warning:
  kind: npm, node --test and Jest
  source: npm process-warning 5.0.0
  setup: npm install
  tests: npm test
  counter: node
  edit: index.js
fnv:
  kind: Cargo
  source: debian rust-fnv 1.0.7
  setup: "true"
  tests: cargo test
  counter: cargo
  edit: lib.rs
tinyxml2:
  kind: CMake, C++
  source: debian tinyxml2 11.0.0
  setup: |
    cmake -S . -B build
    cmake --build build
  tests: ctest --test-dir build
  counter: ctest
  edit: tinyxml2.cpp
libyaml:
  kind: CMake beside Autotools
  source: debian libyaml 0.2.5
  setup: |
    cmake -S . -B build
    cmake --build build
  tests: ctest --test-dir build
  counter: ctest
  edit: src/reader.c

# Several packages in one repository. These too were chosen before any was tried.
go-cmp:
  kind: Go, several packages
  source: debian golang-github-google-go-cmp 0.6.0
  setup: go mod download
  tests: go test ./...
  counter: go
  edit: cmp/internal/diff/diff.go
pg-protocol:
  kind: a folder of a Yarn workspace, TypeScript
  source: debian node-postgres 8.14.1
  folder: packages/pg-protocol
  tool: *yarn
  setup: yarn install
  tests: yarn test
  counter: mocha
  edit: src/parser.ts
