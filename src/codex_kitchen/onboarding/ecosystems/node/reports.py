"""Getting a JUnit report out of a package's test script, without editing the script."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from codex_kitchen.onboarding.folder import Folder, table

_CALL = re.compile(r"(npm|pnpm|yarn|bun)(?: run(?:-script)?)? ([\w:.-]+)( --)?")
_RUNNER = re.compile(r"(?:^|[ /])(?:(vitest|jest)|_?(mocha))(?:\.js)?(?= |$)|(--test)(?= |$)")
_MANY_PACKAGES = re.compile(r"--workspaces?\b|\s-(ws|w|r)\b|--recursive|--filter|\bworkspaces\b")


@dataclass(frozen=True)
class Reporting:
    """What makes a runner write its report."""

    variables: str = ""
    arguments: str = ""
    afterwards: str = ""


class Scripts:
    """Those of one package.json."""

    def __init__(self, folder: Folder) -> None:
        manifest = folder.json("package.json")
        self._packages = table(manifest, "devDependencies") | table(manifest, "dependencies")
        self.texts = {
            name: text for name, text in table(manifest, "scripts").items() if isinstance(text, str)
        }
        # What `npm init` writes only prints an error.
        if "no test specified" in self.texts.get("test", ""):
            del self.texts["test"]

    def commands(self, name: str, callers: tuple[str, ...] = ()) -> Iterator[str]:
        """All that running it runs: its hooks, and the scripts that it calls."""
        if name in callers:
            return
        for script in (f"pre{name}", name, f"post{name}"):
            for part in self._parts(script):
                yield part
                if called := self._called(part):
                    yield from self.commands(called, (*callers, name))

    def with_report(self, program: str, name: str, report: str) -> list[str]:
        """Lines that run the script and write `report`. None, if that cannot be arranged."""
        reporting = self.reporting(name, report)
        if reporting is None:
            return []
        run = f"{reporting.variables}{program} run {name}"
        if not reporting.arguments:
            return [run]
        if (separators := self.separators(program, name)) is not None:
            return [f"{run}{separators} {reporting.arguments}{reporting.afterwards}"]
        # The runner is not last, so arguments do not reach it. Call the script's parts one by one.
        called = [self._called(part) for part in self._parts(name)]
        if not all(called) or self.texts.keys() & {f"pre{name}", f"post{name}"}:
            return []
        lines = []
        for each in called:
            if self.reporting(each, report) is None:
                lines.append(f"{program} run {each}")
            elif reported := self.with_report(program, each, report):
                lines += reported
            else:
                return []
        return lines

    def reporting(self, name: str, report: str) -> Reporting | None:
        commands = list(self.commands(name))
        runners = [(match, text) for text in commands for match in _RUNNER.finditer(text)]
        runners = [(match, text) for match, text in runners if not self._called(text)]
        # A second run would write over the report of the first.
        if len(runners) != 1 or any(map(_MANY_PACKAGES.search, self._other_calls(commands))):
            return None
        match, command = runners[0]
        match match[1] or match[2] or match[3]:
            case "vitest":
                reporters = "--reporter=default --reporter=junit"
                return Reporting(arguments=f'{reporters} --outputFile.junit="{report}"')
            case "mocha":
                # Mocha has one reporter at a time, so nothing else would show the failures.
                return Reporting(
                    arguments=f'--reporter=xunit --reporter-options=output="{report}"',
                    afterwards=f" ||\n  {{ grep -A 8 '<failure' \"{report}\"; false; }}",
                )
            case "jest" if "jest-junit" in self._packages:
                return Reporting(
                    variables=f'JEST_JUNIT_OUTPUT_FILE="{report}" ',
                    arguments="--reporters=default --reporters=jest-junit",
                )
            case "--test" if "--test-reporter" not in command:
                # Node takes no options after the names of files.
                console = "--test-reporter=spec --test-reporter-destination=stdout"
                junit = f'--test-reporter=junit --test-reporter-destination=\\"{report}\\"'
                return Reporting(variables=f'NODE_OPTIONS="$NODE_OPTIONS {console} {junit}" ')
        return None

    def separators(self, program: str, name: str) -> str | None:
        """What carries arguments through to the runner. None, if it is not the last command."""
        separators = " --" if program == "npm" else ""
        for _ in self.texts:
            last = self._parts(name)[-1]
            call = _CALL.fullmatch(last)
            if not call or not self._called(last):
                is_simple = not re.search(r"[|;&<>()]", re.sub(r"'.*?'|\".*?\"", "", last))
                return separators if is_simple and _RUNNER.search(last) else None
            if call[1] == "npm" and not call[3]:
                separators += " --"
            name = call[2]
        return None

    def _parts(self, name: str) -> list[str]:
        return [part.strip() for part in self.texts[name].split("&&")] if name in self.texts else []

    def _called(self, command: str) -> str:
        call = _CALL.fullmatch(command)
        return call[2] if call and call[2] in self.texts else ""

    def _other_calls(self, commands: list[str]) -> list[str]:
        return [command for command in commands if re.match(r"(npm|pnpm|yarn) ", command)]
