"""Settings, read from the environment and from a `.env` file in the working folder."""

import os
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, PositiveInt, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from robochef.core.errors import Refusal

PREFIX = "ROBOCHEF_"


def _default_workers() -> int:
    return min(os.cpu_count() or 1, 4)


class Settings(BaseSettings):
    """What every role may know. The Discord token is not part of it."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_file=".env", env_ignore_empty=True, extra="ignore", populate_by_name=True
    )

    # None stands for the private server in `home`. A URL can hold a password.
    redis_url: SecretStr | None = Field(default=None, validation_alias="REDIS_URL")
    home: Path = Field(default_factory=lambda: user_data_path("robochef"))
    workers: PositiveInt = Field(default_factory=_default_workers)

    user_waiting: PositiveInt = 10
    user_per_minute: PositiveInt = 60
    server_waiting: PositiveInt = 500
    server_per_minute: PositiveInt = 1200
    total_waiting: PositiveInt = 2000
    user_batches: PositiveInt = 1
    server_batches: PositiveInt = 3
    total_batches: PositiveInt = 50

    job_seconds: PositiveInt = 30
    # A job goes to another worker once its own has been silent for this long.
    lease_seconds: float = Field(default=5, ge=0.2)

    log_level: Literal["debug", "info", "warning", "error"] = "info"
    # None stands for text on a terminal and JSON anywhere else.
    log_format: Literal["text", "json"] | None = None
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = Field(default=None, ge=1, le=65535)

    def __init__(self, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            name = str(error["loc"][0]).upper()
            variable = name if name in ("REDIS_URL", "DISCORD_TOKEN") else PREFIX + name
            raise Refusal(f"{variable} is not right: {error['msg'].removeprefix('Value error, ')}.") from None

    @field_validator("redis_url")
    @classmethod
    def _readable_url(cls, url: SecretStr | None) -> SecretStr | None:
        from redis.connection import parse_url

        try:
            if url:
                parse_url(url.get_secret_value())
        except ValueError:
            # The library's own message can quote a part of the password.
            raise ValueError("write it as redis://:password@host:6379, rediss://… or unix:///path") from None
        return url

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().resolve()

    @field_validator("log_level", "log_format", mode="before")
    @classmethod
    def _lower_case(cls, word: str | None) -> str | None:
        return word and word.lower()

    def environment(self) -> dict[str, str]:
        """This process's environment without anything of Discord's, for a child that must have the same settings."""
        variables = {name: value for name, value in os.environ.items() if not name.upper().startswith("DISCORD_")}
        values = self.model_dump(include=set(Settings.model_fields) - {"redis_url"}, exclude_none=True)
        variables |= {PREFIX + name.upper(): str(value) for name, value in values.items()}
        if self.redis_url:
            variables["REDIS_URL"] = self.redis_url.get_secret_value()
        return variables


class BotSettings(Settings):
    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
