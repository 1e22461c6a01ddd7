"""What the person who hosts the bot can set, in the environment or in `.env`."""

import io
import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from rules.decoding import decode

PREFIX, TOKEN = "LONGTABLE_", "DISCORD_TOKEN"
ENV_FILE = Path(".env")
# What surrounds a pasted value: spaces, also invisible ones, and quotes that nothing has removed.
_WRAPPING = " \t\r\n\u00a0\u202f\u200b\ufeff\"'“”‘’«»"


class SettingsError(Exception):
    """Its message names each wrong setting, and never repeats the token."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    token: SecretStr | None = Field(default=None, validation_alias=TOKEN)
    data_dir: Path = Field(default_factory=lambda: user_data_path("longtable", appauthor=False))
    shards: int = Field(default=1, ge=1, le=1024)
    workers: int = Field(default_factory=lambda: min(2, max(1, (os.cpu_count() or 1) - 1)), ge=1, le=64)
    backups: int = Field(default=7, ge=0, le=365)
    tables_per_server: int = Field(default=1000, ge=1)
    # Interactions a second that one person may keep up before being slowed.
    pace_limit: float = Field(default=10, gt=0, allow_inf_nan=False)
    # Whether to upload and use the games' own emoji.
    emoji: bool = True
    # Direct messages a second, for the whole bot.
    direct_limit: float = Field(default=3, gt=0, allow_inf_nan=False)
    # Days of running after which a server that the bot has left is deleted; 0 for never.
    purge_days: int = Field(default=90, ge=0, le=3650)
    privacy_url: str | None = Field(default=None, max_length=300)
    contact: str | None = Field(default=None, max_length=200)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @field_validator("*", mode="before")
    @classmethod
    def _unwrap(cls, value: Any) -> Any:
        return value.strip(_WRAPPING) if isinstance(value, str) else value

    @field_validator("token")
    @classmethod
    def _bare_token(cls, token: SecretStr | None) -> SecretStr | None:
        bare = re.sub(r"(?i)^bot\s+", "", token.get_secret_value()).strip(_WRAPPING + "<>") if token else ""
        if not re.fullmatch(r"[!-~]*", bare):
            raise ValueError("a token holds no space, line break or accent; copy it again")
        return SecretStr(bare) if bare else None

    @field_validator("data_dir")
    @classmethod
    def _reachable(cls, folder: Path) -> Path:
        try:
            os.fsencode(folder)
            return folder.expanduser()
        except UnicodeError:
            raise ValueError("this system's locale cannot spell that name; use a UTF-8 locale") from None
        except RuntimeError:
            raise ValueError("that home folder does not exist") from None

    @field_validator("privacy_url")
    @classmethod
    def _web_address(cls, address: str | None) -> str | None:
        if not address:
            return None
        if not re.fullmatch(r"https?://[^\s<>/][^\s<>]*", address):
            raise ValueError("it should be a web address, which begins with https:// and holds no space")
        # They would end a link in a message.
        return address.replace("(", "%28").replace(")", "%29")

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: Any) -> Any:
        return level.upper() if isinstance(level, str) else level

    @property
    def database(self) -> Path:
        return self.data_dir / "longtable.db"

    @property
    def packs_dir(self) -> Path:
        return self.data_dir / "packs"

    @property
    def backups_dir(self) -> Path:
        return self.data_dir / "backups"


# Each variable's name, and the argument of Settings that it fills.
VARIABLES = {TOKEN: TOKEN} | {
    PREFIX + name.upper(): name for name in Settings.model_fields if name != "token"
}


def read_settings(env_file: Path = ENV_FILE) -> Settings:
    """Read the environment, and the file for what the environment leaves unset, or raise SettingsError."""
    in_environment = {name.upper() for name, value in os.environ.items() if value}
    in_file = {name: value for name, value in _read_file(env_file).items() if name not in in_environment}
    arguments: dict[str, Any] = {VARIABLES[name]: value for name, value in in_file.items()}
    try:
        return Settings(**arguments)
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            name = next(name for name, field in VARIABLES.items() if field == fault["loc"][0])
            shown = name if name == TOKEN else f"{name}={fault['input']}"
            cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
            cause = cause.partition(", unable to ")[0]
            faults.append(f"{shown} in {env_file if name in in_file else 'the environment'}: {cause}.")
        raise SettingsError("\n".join(faults)) from None


def unknown_variables() -> list[str]:
    """A sentence for each of the environment's that looks like ours. Other programs may share the prefix."""
    names = sorted(name.upper() for name in os.environ)
    return [_no_such(name) for name in names if name.startswith(PREFIX) and name not in VARIABLES]


def _no_such(name: str) -> str:
    meant = TOKEN if "TOKEN" in name else get_close_matches(name, VARIABLES, n=1, cutoff=0)[0]
    return f"there is no setting {name}. Did you mean {meant}?"


def _read_file(path: Path) -> dict[str, str]:
    """Our variables that have a value there. Lines meant for other programs are left alone."""
    try:
        # A folder of that name is usually a virtual environment.
        text = decode(path.read_bytes()) if path.is_file() else ""
    except OSError as error:
        raise SettingsError(f"{path} cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise SettingsError(f"{path}: {error}.") from None
    values = {}
    # Backslashes are hidden from the parser, which would find a line break in "C:\new".
    for entry in parse_stream(io.StringIO(text.replace("\\", "\0"))):
        name, source = (entry.key or "").upper(), entry.original.string
        line = entry.original.line + source[: -len(source.lstrip())].count("\n")
        if name in VARIABLES and entry.value is not None:
            if entry.value.strip(_WRAPPING):
                values[name] = entry.value.replace("\0", "\\")
        elif name.startswith(PREFIX) and entry.value is not None:
            raise SettingsError(f"{path}, line {line}: {_no_such(name)}")
        elif meant_for_us := re.match(rf"[^#=]*?\b({'|'.join(VARIABLES)})\b", source.upper()):
            raise SettingsError(f"{path}, line {line} cannot be read. Write it as {meant_for_us[1]}=value")
    return values
