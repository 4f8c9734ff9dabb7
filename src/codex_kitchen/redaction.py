"""Telling secrets from other text, and keeping them out of what is stored, shown or sent."""

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote

lazy from dotenv.parser import parse_stream

from codex_kitchen import paths

MARK = "[redacted]"
# Each secret, the longest first, and how to name it without giving it away.
Secrets = Mapping[str, str]

_SECRET_NAME = re.compile(
    r"TOKEN(?!IZ|S($|_))|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|AUTHORIZ|WEBHOOK"
    r"|(^|_)(API|ACCESS|PRIVATE)?KEYS?($|_)|(^|_)(AUTH|PASS|PAT|DSN|COOKIE)($|_)|._PWD$",
    re.IGNORECASE,
)
# Their tools fail without these, which hold only the names of settings, and public keys.
_NOT_SECRET_NAME = re.compile(r"GIT_CONFIG_KEY_\d+|COREPACK_INTEGRITY_KEYS")
_SHORTEST = 8
# A password such as `postgres` is also a word that people use.
_WORD = re.compile(r"[A-Za-z][a-z]{,11}")
# GitHub's and OpenAI's, which a keyring may hold in place of the environment.
_KEY = re.compile(r"\b(gh[pousr]_\w{36,}|github_pat_\w{36,}|sk-(?=[\w-]{0,80}[A-Z])[\w-]{32,})")
_WEB_LOGIN = re.compile(r"(https?://)[^/\s]*@")
_URL_PASSWORD = re.compile(r"(://[^/\s:@]*):([^/\s]*)@")
# A user's name of this length is a token.
_URL_TOKEN = re.compile(r"(https?://)([\w.~-]{20,})@")
# As in a connection string, a query or a header.
_LABELLED = re.compile(
    r"(?:\b(?:password|pwd|token|secret|api_?key)=|authorization: \w+ )([^\s;&]+)", re.IGNORECASE
)


def is_secret_variable(name: str, value: str) -> bool:
    return _has_secret_name(name) or bool(_logins_in(value))


def secrets_in(environment: Mapping[str, str]) -> Secrets:
    """The secret values among these variables, and those of Codex's login."""
    found = values_of(environment)
    with suppress(OSError, ValueError):
        login = json.loads((paths.codex_home(environment) / "auth.json").read_bytes())
        found |= dict.fromkeys(_texts_in(login), "a part of Codex's login")
    return joined(found)


def values_of(variables: Mapping[str, str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, value in variables.items():
        found |= dict.fromkeys(_logins_in(value), f"the login in {name}")
        # A path only says where a secret is, and blanking it would spoil every path below it.
        is_path = value.startswith("/") and os.path.exists(value)  # noqa: PTH110
        if _has_secret_name(name) and not is_path:
            found[value] = f"the value of {name}"
    return found


def values_in_file(file: Path) -> dict[str, str]:
    """The secret values in a file of `NAME=value` lines, such as `.env`."""
    with file.open(encoding="utf-8-sig", errors="replace") as stream:
        return values_of({b.key: b.value for b in parse_stream(stream) if b.key and b.value})


def joined(*groups: Secrets) -> Secrets:
    found = {secret: origin for group in groups for secret, origin in group.items()}
    longest_first = sorted(found, key=len, reverse=True)
    return {secret: found[secret] for secret in longest_first if len(secret) >= _SHORTEST}


def is_word(secret: str) -> bool:
    return bool(_WORD.fullmatch(secret))


def known_secret_in(text: str, secrets: Secrets) -> str:
    """The first of them that the text gives away, or ""."""
    given_away = (each for each in secrets if each in text and _replaced(text, each) != text)
    return next(given_away, "")


def credential_in(data: object, secrets: Secrets) -> str:
    """How to name a known secret, or anything that looks like one, in JSON data. Else ""."""
    for text in _texts_in(data):
        if secret := known_secret_in(text, secrets):
            return secrets[secret]
        if _KEY.search(text):
            return "an access token"
        if without_logins(text) != text:
            return "a login in a URL"
    return ""


def redacted(text: str, secrets: Secrets) -> str:
    for secret in secrets:
        if secret in text:
            text = _replaced(text, secret)
    return _KEY.sub(MARK, text)


def redacted_data(data: Any, secrets: Secrets) -> Any:
    return each_text(data, lambda text: redacted(text, secrets))


def without_logins(text: str) -> str:
    """Takes them out of its URLs. A user's name stays where it is no token, since SSH needs it."""
    return _URL_PASSWORD.sub(r"\1@", _WEB_LOGIN.sub(r"\1", text))


def has_login(url: str) -> bool:
    """Whether it holds a password or a token, and not only a user's name."""
    return bool(_logins_in(url))


def each_text(data: Any, change: Callable[[str], str]) -> Any:
    """JSON data, with each text in it changed."""
    if isinstance(data, str):
        return change(data)
    if isinstance(data, Mapping):
        return {change(key): each_text(value, change) for key, value in data.items()}
    if isinstance(data, list):
        return [each_text(item, change) for item in data]
    return data


def _has_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name)) and not _NOT_SECRET_NAME.fullmatch(name)


def _logins_in(value: str) -> list[str]:
    in_urls = [match[2] for each in (_URL_PASSWORD, _URL_TOKEN) for match in each.finditer(value)]
    # GitHub also takes a token as the user's name, beside a password that is only a filler.
    in_urls += re.findall(r"https?://([\w.~-]{20,}):[^/\s]*@", value)
    logins = [*in_urls, *map(unquote, in_urls), *_LABELLED.findall(value), *_KEY.findall(value)]
    if "PRIVATE KEY-----" in value:
        logins.append(value)
    return [login for login in logins if login]


def _replaced(text: str, secret: str) -> str:
    """A secret that is also a word counts only where it is given as one."""
    if not is_word(secret):
        return text.replace(secret, MARK)
    label = rf"(?i:{_SECRET_NAME.pattern})\w{{,40}}(?:\s*[=:]| is)\W{{,4}}|://[^/\s:@]*:"
    return re.sub(rf"({label}){secret}\b", rf"\1{MARK}", text)


def _texts_in(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from _texts_in(each)
