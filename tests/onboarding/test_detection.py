import json
import os
import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from codex_kitchen.onboarding.detection import choose_project, detect
from codex_kitchen.onboarding.folder import Folder
from codex_kitchen.onboarding.hosts import hosts_in, may_be_proposed

JUNIT = "$TMPDIR/junit.xml"
PYTEST = f'python -m pytest -q --junitxml="{JUNIT}"'
IN_VENV = 'PATH="$PWD/.venv/bin:$PATH" '
VENV = "python3 -m venv .venv"
PIP = ".venv/bin/python -m pip install --quiet"
VITEST = f'--reporter=default --reporter=junit --outputFile.junit="{JUNIT}"'
PACKAGE = '[build-system]\nrequires = ["hatchling"]\n[project]\nname = "app"\n'


@pytest.fixture(autouse=True)
def no_settings_of_this_machine(monkeypatch):
    """The tools are slow to ask, and their answers differ from one machine to the next."""
    for module in ("python.pip", "node.managers", "go"):
        name = f"codex_kitchen.onboarding.ecosystems.{module}.output_of"
        monkeypatch.setattr(name, lambda *_, **__: "")
    for name in [name for name in os.environ if name.startswith(("UV_", "CARGO_"))]:
        monkeypatch.delenv(name)


def save(folder, files, *, as_on_windows=False):
    for name, content in files.items():
        text = json.dumps(content, indent=2) if isinstance(content, dict) else content
        if as_on_windows:
            text = "\ufeff" + text.replace("\n", "\r\n")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def commit(folder):
    subprocess.run("git init -q && git add .", shell=True, cwd=folder, check=True)


def scripts(**named):
    return {"package.json": {"scripts": named}}


# The files, and then the set-up, the tests and the hosts that they must give.
CASES = {
    "uv": (
        {
            "pyproject.toml": PACKAGE + '[dependency-groups]\ndocs = ["a"]\ntests = ["pytest"]\n',
            "uv.lock": 'source = { registry = "https://me:pw@index.example/simple" }\n'
            'sdist = { url = "https://files.example/a.tar.gz", size = 1 }\n',
        },
        ["uv sync --locked --group=tests"],
        [f"uv run {PYTEST}"],
        {"index.example", "files.example"},
    ),
    "uv with an extension, an extra and no lock file": (
        {
            "pyproject.toml": PACKAGE + '[project.optional-dependencies]\nall = ["pytest"]\n'
            '[[tool.uv.index]]\nurl = "https://own.example/simple"\n'
            'publish-url = "https://upload.example"\n',
            "setup.py": "setup(ext_modules=[])",
        },
        ["uv sync --extra=all"],
        [f"uv run --reinstall-package=app {PYTEST}"],
        {"own.example"},
    ),
    "a uv workspace that does not declare pytest": (
        {"pyproject.toml": '[tool.uv.workspace]\nmembers = ["p/*"]\n', "tests/test_a.py": ""},
        ["uv sync --all-packages", "uv pip install pytest"],
        [f"uv run {PYTEST}"],
        set(),
    ),
    "uv through make": (
        {
            "pyproject.toml": PACKAGE + '[dependency-groups]\ndev = ["pytest"]\n',
            "uv.lock": "",
            "Makefile": "test: unit ## All\n\t@echo pytest is done\n\nunit:\n\tuv run pytest\n",
        },
        ["uv sync --locked"],
        [f"PYTEST_ADDOPTS=\"--junitxml='{JUNIT}'\" uv run make test"],
        set(),
    ),
    "Poetry": (
        {
            "pyproject.toml": "[tool.poetry.group.test]\noptional = true\n"
            'dependencies = {pytest = "*"}\n'
            '[[tool.poetry.source]]\nurl = "https://own.example/simple"\n',
            "Makefile": "test:\n\ttox\n",
        },
        ["POETRY_VIRTUALENVS_IN_PROJECT=true poetry install --no-interaction --with=test"],
        [f"poetry run {PYTEST}"],
        {"own.example"},
    ),
    "pip with an extra": (
        {
            "pyproject.toml": PACKAGE
            + '[project.optional-dependencies]\ntests = ["pytest"]\ndev = []'
        },
        [VENV, f"{PIP} -e '.[tests]'"],
        [IN_VENV + PYTEST],
        set(),
    ),
    "pip with a group": (
        {"pyproject.toml": PACKAGE + '[dependency-groups]\ndev = ["pytest"]\n'},
        [VENV, f"{PIP} 'pip>=25.1'", f"{PIP} -e . --group=dev"],
        [IN_VENV + PYTEST],
        set(),
    ),
    "pip with tox": (
        {
            "setup.py": 'setup(extras_require={"yaml": ["pyyaml"], "cli": []})',
            "tox.ini": "[testenv]\nextras = yaml\ndeps =\n  pytest>=8  # new\n  old: six\n"
            "  -r{toxinidir}/ci/pins.txt\ncommands_pre =\n  {[other]commands}\n  a {envtmpdir}\n"
            "[other]\ncommands = {envpython} make_data.py\n",
            "ci/pins.txt": "",
        },
        [
            VENV,
            f"{PIP} -r ci/pins.txt",
            f"{PIP} -e '.[yaml]' 'pytest>=8'",
            f"{IN_VENV}python make_data.py",
        ],
        [IN_VENV + PYTEST],
        set(),
    ),
    "an application with requirements": (
        {
            "requirements.txt": "--extra-index-url https://own.example\nflask # https://no.example\n",
            "requirements-dev.txt": "ruff\n",
            "requirements-docs.txt": "sphinx\n",
            "tests/test_a.py": "import unittest",
        },
        [VENV, f"{PIP} -r requirements.txt", f"{PIP} -r requirements-dev.txt"],
        [f"{IN_VENV}python -m unittest discover -s tests"],
        {"own.example"},
    ),
    "Python that declares nothing": (
        {"tests/test_a.py": "", ".venv/bin/python": ""},
        [],
        [f".venv/bin/{PYTEST}"],
        set(),
    ),
    "Python with a src folder and only settings": (
        {"pyproject.toml": "[tool.pytest.ini_options]", "src/a.py": ""},
        [],
        [f"PYTHONPATH=src {PYTEST.replace('python', 'python3')}"],
        set(),
    ),
    "unittest alone": (
        {"tests/test_a.py": "import unittest"},
        [],
        ["python3 -m unittest discover -s tests"],
        set(),
    ),
    "npm": (
        {
            **scripts(test="eslint . && npm run unit", unit="vitest run"),
            "package-lock.json": {
                "a": {"resolved": "https://own.example/a.tgz", "url": "https://sponsor.example"}
            },
        },
        ["npm ci"],
        [f"npm run test -- -- {VITEST}"],
        {"own.example"},
    ),
    "a runner that is not last": (
        scripts(test="npm run unit && npm run lint", unit="vitest", lint="eslint ."),
        ["npm install --no-package-lock"],
        [f"npm run unit -- {VITEST}", "npm run lint"],
        set(),
    ),
    "two runs, which would share one report": (
        scripts(test="vitest run a && vitest run b"),
        ["npm install --no-package-lock"],
        ["npm run test"],
        set(),
    ),
    "scripts that call each other": (
        scripts(test="npm run again", again="npm test"),
        ["npm install --no-package-lock"],
        ["npm run test"],
        set(),
    ),
    "a pnpm workspace that must be built": (
        {
            "package.json": {"packageManager": "pnpm@10.0.0"},
            "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
            "pnpm-lock.yaml": "  resolution: {tarball: https://own.example/a.tgz}\n",
            "packages/a/package.json": {
                "exports": {".": "./dist/a.js"},
                "scripts": {"build": "tsc", "test": "tape"},
            },
        },
        ["pnpm install --frozen-lockfile", "pnpm --recursive --no-bail --if-present run build"],
        [f"pnpm --recursive --no-bail --if-present run {name}" for name in ("build", "test")],
        {"own.example"},
    ),
    "a workspace whose script only hands on to its packages": (
        {
            "package.json": {
                "workspaces": ["a"],
                "scripts": {"pretest": "tsc", "test": "npm test --workspaces"},
            },
            "a/package.json": {"scripts": {"test": "vitest run"}},
        },
        ["npm install --no-package-lock"],
        [
            "npm run pretest",
            "npm run test --workspaces --if-present -- "
            + VITEST.replace(JUNIT, "node_modules/.cache/junit.xml"),
        ],
        set(),
    ),
    "Yarn 1": (
        {**scripts(test="jest"), "yarn.lock": '  resolved "https://own.example/a.tgz#1"\n'},
        ["yarn install --frozen-lockfile"],
        ["yarn run test"],
        {"own.example"},
    ),
    "Yarn 4": (
        {
            **scripts(test="vitest"),
            "yarn.lock": "__metadata:\n",
            ".yarnrc.yml": 'npmRegistryServer: "https://own.example"\n',
        },
        ["yarn install --immutable"],
        [f"yarn run test {VITEST}"],
        {"own.example"},
    ),
    "what npm init writes": (
        scripts(test='echo "Error: no test specified" && exit 1'),
        ["npm install --no-package-lock"],
        [],
        set(),
    ),
    "Cargo": (
        {
            "Cargo.toml": "[workspace]\n",
            "Cargo.lock": 'source = "registry+https://name.example/index"\n'
            'source = "sparse+https://own.example/"\n',
            "Makefile": "test := 1\n",
        },
        ["cargo fetch --locked"],
        ["cargo test --workspace --no-fail-fast"],
        {"own.example"},
    ),
    "Go": ({"go.mod": ""}, ["go mod download"], ["go test -count=1 ./..."], set()),
    "Go with gotestsum": (
        {"go.mod": "module a\n\ntool gotest.tools/gotestsum\n"},
        ["go mod download"],
        [f'go tool gotestsum --junitfile "{JUNIT}" -- -count=1 ./...'],
        set(),
    ),
    "make over two languages": (
        {"Makefile": "all:\ntest: all\n", "go.mod": "", **scripts()},
        ["go mod download", "npm install --no-package-lock"],
        ["make test"],
        set(),
    ),
    "CMake": (
        {
            "CMakeLists.txt": "project(a)\noption(A_BUILD_TESTS x OFF)\noption(SKIP_TESTS x OFF)\n"
            "option(A_CUDA_TESTS x OFF)\nenable_testing()\n",
            "Makefile": "test:\n",
        },
        ["cmake -S . -B build -DA_BUILD_TESTS=ON"],
        [
            'cmake --build build --parallel "$(getconf _NPROCESSORS_ONLN)"',
            f'ctest --test-dir build --output-on-failure --no-tests=error --output-junit "{JUNIT}"',
        ],
        set(),
    ),
    "Make": ({"Makefile": "all check:\n\t./a\n"}, [], ["make check"], set()),
    "Autotools": (
        {"configure.ac": ""},
        ["autoreconf --install", "./configure"],
        ["make check"],
        set(),
    ),
    "Maven": ({"pom.xml": ""}, [], ["mvn --offline test"], set()),
    "nothing": ({"pyproject.toml": ""}, [], [], set()),
}


@pytest.mark.parametrize("as_on_windows", [False, True], ids=["plain", "BOM and CRLF"])
@pytest.mark.parametrize("case", CASES)
def test_the_first_proposal(case, as_on_windows, tmp_path):
    files, setup, tests, hosts = CASES[case]
    detected = detect(save(tmp_path, files, as_on_windows=as_on_windows))
    first = detected.proposals[0]
    assert (list(first.setup), list(first.tests), first.hosts) == (setup, tests, hosts)
    assert (JUNIT in first.reports) == any(JUNIT in line for line in tests)
    assert not detected.malformed


def test_a_lock_file_that_is_not_committed_is_not_relied_on(tmp_path):
    commit(save(tmp_path, scripts(test="tape")))
    save(tmp_path, {"package-lock.json": {}})
    assert detect(tmp_path).proposals[0].setup == ("npm install --no-package-lock",)


def test_a_generated_makefile_is_not_relied_on(tmp_path):
    commit(save(tmp_path, {"go.mod": ""}))
    save(tmp_path, {"Makefile": "test:\n"})
    assert detect(tmp_path).proposals[0].tests == ("go test -count=1 ./...",)


def test_a_package_that_is_committed_built_is_not_built_again(tmp_path):
    manifest = {"main": "lib", "scripts": {"build": "tsc", "test": "tape"}}
    commit(save(tmp_path, {"package.json": manifest, "lib/index.js": ""}))
    assert detect(tmp_path).proposals[0].tests == ("npm run test",)


def test_a_member_of_a_workspace_is_installed_from_its_root(tmp_path):
    files = {
        "package.json": {"workspaces": ["./packages/*"]},
        "package-lock.json": {},
        "packages/a/package.json": {"scripts": {"test": "vitest"}},
        "tools/b/package.json": {},
    }
    commit(save(tmp_path, files))
    assert detect(tmp_path / "packages/a").proposals[0].setup == ("(cd ../.. && npm ci)",)
    assert detect(tmp_path / "tools/b").proposals[0].setup == ("npm install --no-package-lock",)
    assert detect(tmp_path).proposals[0].reports == ("packages/a/node_modules/.cache/junit.xml",)


@pytest.mark.parametrize(
    ("start", "setup"),
    [
        (".", ["uv sync --all-packages --extra=tests --group=test"]),
        ("libs/bare", ["uv sync --all-packages --extra=tests --group=test"]),
        ("libs/own", ["uv sync --extra=tests"]),
        ("libs/apart", [VENV, f"{PIP} -e '.[testing]'"]),
    ],
)
def test_a_uv_workspace_gets_test_packages_wherever_they_are_declared(start, setup, tmp_path):
    with_extra = PACKAGE + '[project.optional-dependencies]\n{} = ["pytest"]\n'
    files = {
        "pyproject.toml": '[tool.uv.workspace]\nmembers = ["libs/*"]\nexclude = ["libs/apart"]\n'
        '[dependency-groups]\ntest = ["pytest"]\n',
        "libs/bare/pyproject.toml": PACKAGE,
        "libs/bare/tests/test_a.py": "",
        "libs/own/pyproject.toml": with_extra.format("tests"),
        "libs/apart/pyproject.toml": with_extra.format("testing"),
    }
    commit(save(tmp_path, files))
    assert list(detect(tmp_path / start).proposals[0].setup) == setup


def test_the_tests_of_a_second_language_are_named_and_never_a_fallback(tmp_path):
    detected = detect(save(tmp_path, {"go.mod": "", **scripts(test="tape")}))
    assert {proposal.tool for proposal in detected.proposals} == {"npm"}
    assert [proposal.tool for proposal in detected.left_out] == ["Go"]


@pytest.mark.parametrize(
    ("start", "project"),
    [
        ("services/api", "services/api"),
        ("services/api/src/deep", "services/api"),
        ("services/api/tests", "services/api"),
        ("services", "."),
        ("native/src", "."),
    ],
)
def test_which_folder_is_the_project(start, project, tmp_path):
    files = {
        "services/api/go.mod": "",
        "services/api/src/deep/a.go": "",
        "services/api/tests/requirements.txt": "",
        "native/src/CMakeLists.txt": "add_library(a a.c)",
    }
    commit(save(tmp_path, files))
    assert choose_project(tmp_path / start) == tmp_path / project


def test_a_malformed_manifest_is_named(tmp_path):
    assert list(detect(save(tmp_path, {"package.json": "{,}"})).malformed) == [
        tmp_path / "package.json"
    ]


_WORDS = """
    scripts test build workspaces packages main exports packageManager project name tool uv
    poetry group dependencies optional-dependencies dependency-groups workspace members index tox
    env_run_base deps commands_pre hatch envs default pdm dev-dependencies build-system
"""
_KEYS = st.sampled_from(_WORDS.split())
_DATA = st.recursive(
    st.none() | st.integers() | st.sampled_from(["", "*", "**x", "/", "..", "pytest", "npm test"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=6),
    max_leaves=25,
)


@given(_DATA, st.sampled_from(["uv.lock", "poetry.lock", "setup.py"]))
@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
def test_manifests_of_any_shape_give_a_proposal(tmp_path_factory, monkeypatch, data, marker):
    manifest = data if isinstance(data, dict) else {"tool": data, "workspaces": data}
    monkeypatch.setattr(Folder, "toml", lambda *_: manifest)
    files = {"pyproject.toml": "", marker: "", "Cargo.toml": "", "package.json": manifest}
    first = detect(save(tmp_path_factory.mktemp("any"), files)).proposals[0]
    assert first.setup and first.tests


@pytest.mark.parametrize(
    ("text", "hosts"),
    [
        ("https://user:p@ss@Own.Example:8443/simple", {"own.example"}),
        ("https://one.example,https://two.example|direct", {"one.example", "two.example"}),
        ("git+https://git.example/a.git", {"git.example"}),
        ("https://${HOST}/simple file:///wheels https://*.example/", set()),
    ],
)
def test_hosts_are_taken_without_their_logins(text, hosts):
    assert hosts_in([text]) == hosts


@pytest.mark.parametrize("host", ["*", "*.example", "169.254.0.1", "2851995649", "0xa9fe0001", ""])
def test_what_is_never_proposed_as_a_host(host):
    assert not may_be_proposed(host)
