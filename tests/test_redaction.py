import pytest

from codex_kitchen import redaction
from codex_kitchen.engine.tools.secret_sources import Places, SecretSources


@pytest.mark.parametrize(
    ("name", "value", "is_secret"),
    [
        ("GH_TOKEN", "x", True),
        ("PGPASSWORD", "x", True),
        ("MYSQL_PWD", "x", True),
        ("AWS_ACCESS_KEY_ID", "x", True),
        ("npm_config__authToken", "x", True),
        ("DATABASE_URL", "postgres://app:pw@db/app", True),
        ("REDIS_URL", "redis://:pw@cache", True),
        ("CONNECTION", "Server=db;Password=pw;", True),
        ("INDEX", f"https://{'t' * 30}@packages.example", True),
        ("NOTE", f"ghp_{'a' * 36}", True),
        ("DATABASE_URL", "sqlite:///app.db", False),
        ("REMOTE", "ssh://git@git.example/app", False),
        ("PWD", "/work", False),
        ("OLDPWD", "/work", False),
        ("PATH", "/bin", False),
        ("KEYBOARD", "de", False),
        ("MAX_TOKENS", "10000000", False),
        ("GIT_AUTHOR_NAME", "Zoë", False),
        ("GIT_CONFIG_KEY_0", "safe.directory", False),
        ("COREPACK_INTEGRITY_KEYS", "0", False),
        ("COREPACK_NPM_TOKEN", "x", True),
    ],
)
def test_which_variables_are_secret(name, value, is_secret):
    assert redaction.is_secret_variable(name, value) == is_secret


def test_values_go_and_words_and_paths_stay(tmp_path):
    secrets = redaction.secrets_in(
        {
            "DATABASE_URL": "postgres://app:made%2Dup-one@db/app",
            "POSTGRES_PASSWORD": "postgres",
            "CREDENTIALS_DIR": str(tmp_path),
        }
    )
    text = f"made-up-one made%2Dup-one in {tmp_path}/a on postgres, password: postgres"
    wanted = f"[redacted] [redacted] in {tmp_path}/a on postgres, password: [redacted]"
    assert redaction.redacted(text, secrets) == wanted


@pytest.mark.parametrize(
    "saved",
    [
        "A_KEY=%s\n",
        '\ufeffexport A_KEY = "%s" \r\n',
        "B=1\nA_KEY='%s'",
        "A_KEY=%s # prod\n",
        'not a setting\nA_KEY="%s"  # prod\r\n',
    ],
)
def test_an_env_file_as_people_save_it(saved, tmp_path):
    (tmp_path / ".env").write_bytes((saved % "made-up-key").encode())
    assert list(redaction.values_in_file(tmp_path / ".env")) == ["made-up-key"]


@pytest.mark.parametrize("entry", ["config/.env.test", "config/.env*", "config", "**/.env.*"])
def test_the_secrets_of_copied_files_are_known(entry, tmp_path):
    (tmp_path / "config").mkdir()
    (tmp_path / "config/.env.test").write_text("A_KEY=made-up-key")
    assert "made-up-key" in SecretSources().secrets(Places(tmp_path, "", (entry,), ()))
