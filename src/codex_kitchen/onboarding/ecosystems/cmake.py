"""CMake and CTest."""

import re

from codex_kitchen.onboarding.folder import Folder
from codex_kitchen.onboarding.proposal import REPORT, Proposal

_PROJECT = re.compile(r"^\s*project\s*\(", re.IGNORECASE | re.MULTILINE)
_HAS_TESTS = re.compile(r"enable_testing\s*\(|include\s*\(\s*CTest", re.IGNORECASE)
_OPTION = re.compile(r"^\s*(?:cmake_dependent_)?option\s*\(\s*(\w+)", re.IGNORECASE | re.MULTILINE)
# FOO_BUILD_TESTS and ENABLE_TESTING, but not FOO_SKIP_TESTS or FOO_CUDA_TESTS.
_BUILDS_TESTS = re.compile(
    r"([a-z0-9]+_|(\w+_)?(build|enable|with)_?)(unit_?)?test(s|ing)?", re.IGNORECASE
)
_SWITCHES_OFF = re.compile(r"(^|_)(no|skip|disable|without)_", re.IGNORECASE)


def propose(folder: Folder) -> list[Proposal]:
    top = folder.text("CMakeLists.txt")
    if not _PROJECT.search(top):
        return []
    options = [
        f" -D{name}=ON"
        for name in dict.fromkeys(_OPTION.findall(f"{top}\n{folder.text('cmake/*.cmake')}"))
        if _BUILDS_TESTS.fullmatch(name) and not _SWITCHES_OFF.search(name)
    ]
    is_taken = any(map(folder.commits, folder.files("build/*")))
    build = "cmake-build" if is_taken else "build"
    setup = (f"cmake -S . -B {build}{''.join(options)}",)
    if not _HAS_TESTS.search(folder.text("CMakeLists.txt", "cmake/*.cmake", "*/CMakeLists.txt")):
        return [Proposal("CMake", setup)]

    compile_all = f'cmake --build {build} --parallel "$(getconf _NPROCESSORS_ONLN)"'
    flags = f'--output-on-failure --no-tests=error --output-junit "{REPORT}"'
    # CTest knows only the tests at and below the folder that switches testing on.
    below = [name for name in ("tests", "test") if folder.has(f"{name}/CMakeLists.txt")]
    return [
        Proposal(
            "CMake",
            setup,
            tests=(compile_all, f"ctest --test-dir {each} {flags}"),
            reports=(REPORT,),
        )
        for each in (build, *(f"{build}/{name}" for name in below))
    ]
