"""Signing commits as the user's git config says. The signer never gets to ask for anything."""

import shlex
from pathlib import Path

from codex_kitchen import paths
from codex_kitchen.faults import SetupFault
from codex_kitchen.git.command import Config, Git

_KEYS = r"^(gpg\..*|user\.signingkey)$"
_GPG_PROGRAM = ("gpg.program", "gpg.openpgp.program")
# Else gpg's agent would open a dialog, and the run would hang on it all night.
_QUIET_GPG = '#!/bin/sh\nexec {} --batch --no-tty --pinentry-mode error "$@"\n'


async def settings_of(user: Git, folder: Path) -> Config | None:
    """None if the user does not sign. `folder` is private, and gets a small script."""
    if await user.ask("config", "--type=bool", "commit.gpgsign") != "true":
        return None
    settings = dict(await user.config(_KEYS))
    key = settings.get("user.signingkey", "")
    if settings.get("gpg.format") == "ssh" and key and (user.cwd / key[:255]).is_file():
        settings["user.signingkey"] = str(user.cwd / key)
    programs = [settings.pop(name) for name in _GPG_PROGRAM if name in settings]
    program = programs[-1] if programs else "gpg"
    if Path(program).name in ("gpg", "gpg2"):
        script = folder / "quiet-gpg"
        paths.replace_file(script, _QUIET_GPG.format(shlex.quote(program)))
        script.chmod(0o700)
        program = str(script)
    return [*settings.items(), ("gpg.program", program)]


async def commit_tree(git: Git, signing: Config | None, *words: str, message: str) -> str:
    """`git` must run outside any tree that an agent can write, since the signer runs there too."""
    stdin = f"{message}\n".encode(errors="replace")
    if signing is None:
        return await git("commit-tree", *words, stdin=stdin)
    signed = await git.sealed(signing).attempt("commit-tree", "--gpg-sign", *words, stdin=stdin)
    if signed.exit_code:
        raise SetupFault(
            f"Your git config has `commit.gpgsign`, and signing failed: {signed.complaint}\n"
            "No passphrase can be asked for. Unlock the key in gpg-agent or ssh-agent."
        )
    return signed.text
