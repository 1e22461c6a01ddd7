"""What the person who hosts the bot can set, in the environment or in `.env`."""

import os
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="LONGTABLE_", env_ignore_empty=True, extra="ignore")

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    data_dir: Path = Field(default_factory=lambda: user_data_path("longtable", appauthor=False))
    shards: int = Field(default=1, ge=1, le=1024)
    workers: int = Field(default_factory=lambda: min(2, max(1, (os.cpu_count() or 1) - 1)), ge=1, le=64)
    backups: int = Field(default=7, ge=0, le=365)
    tables_per_server: int = Field(default=1000, ge=1)
    # Interactions a second that one person may keep up before being slowed.
    pace_limit: float = Field(default=10, gt=0)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @property
    def database(self) -> Path:
        return self.data_dir / "longtable.db"

    @property
    def packs_dir(self) -> Path:
        return self.data_dir / "packs"

    @property
    def backups_dir(self) -> Path:
        return self.data_dir / "backups"
