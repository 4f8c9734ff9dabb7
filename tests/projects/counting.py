"""How many tests passed, from what each runner prints. It shares no code with the product."""

import re

# A match counts as the number in its group, or else as one.
_PASSED = {
    "pytest": r"(\d+) passed.* in [\d.]+s",
    "node": r"^[#ℹ] pass (\d+)$",
    "tape": r"^# pass +(\d+)$",
    "mocha": r"^ +(\d+) passing",
    "jest": r"^Tests: .*?(\d+) passed",
    "vitest": r"\bTests +(\d+) passed",
    "cargo": r"^test result: ok\. (\d+) passed",
    "go": r"^ *--- PASS: ",
    "ctest": r"Test +#\d+: .* Passed",
    "big.js": r"In total, (\d+) of",
    "jsmn": r"^PASSED: (\d+)$",
}


def count_passed(counter, output):
    output = re.sub(r"\x1b\[[0-9;]*m", "", output)
    if counter == "unittest":
        ran = sum(map(int, re.findall(r"^Ran (\d+) tests?", output, re.MULTILINE)))
        return ran - sum(map(int, re.findall(r"^OK \(skipped=(\d+)", output, re.MULTILINE)))
    matches = re.finditer(_PASSED[counter], output, re.MULTILINE)
    return sum(int(match[1]) if match.groups() else 1 for match in matches)
