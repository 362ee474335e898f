"""Log lines on standard error: text for a terminal, JSON for anything else, and no secret in either."""

import json
import logging
import re
import sys
from datetime import UTC, datetime
from urllib.parse import unquote, urlsplit

from robochef.workers.settings import BotSettings, Settings

# An interaction's token is part of the addresses that answer it.
_TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_STANDARD_FIELDS = set(vars(logging.makeLogRecord({}))) | {"message"}
HIDDEN = "[hidden]"


class Formatter(logging.Formatter):
    def __init__(self, settings: Settings, role: str, as_json: bool) -> None:
        super().__init__()
        self._role, self._as_json = role, as_json
        password = urlsplit(settings.redis_url.get_secret_value()).password if settings.redis_url else None
        token = settings.discord_token if isinstance(settings, BotSettings) else None
        secrets = (token and token.get_secret_value(), password, password and unquote(password))
        self._secrets = [secret for secret in secrets if secret]

    def _hide(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return _TOKEN_IN_ADDRESS.sub(rf"\1{HIDDEN}", text)

    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC)
        message = self._hide(record.getMessage())
        extra = {
            name: value if isinstance(value, int | float) else self._hide(str(value))
            for name, value in vars(record).items()
            if name not in _STANDARD_FIELDS
        }
        trace = self._hide(self.formatException(record.exc_info)) if record.exc_info else ""
        level = record.levelname.lower()
        if self._as_json:
            line = {"time": moment.isoformat(timespec="milliseconds"), "level": level, "role": self._role}
            line |= {"logger": record.name, "message": message}
            return json.dumps(line | {"pid": record.process} | extra | ({"trace": trace} if trace else {}))
        pairs = "".join(f" {name}={value}" for name, value in extra.items())
        return f"{moment.astimezone():%H:%M:%S} {level:<7} {self._role:<6} {message}{pairs}\n{trace}".rstrip()


def start_logging(settings: Settings, role: str) -> None:
    handler = logging.StreamHandler()
    as_json = settings.log_format == "json" if settings.log_format else not sys.stderr.isatty()
    handler.setFormatter(Formatter(settings, role, as_json))
    # The libraries' debug lines quote whole payloads, with tokens and users' text, so they stay off at every level.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("robochef").setLevel(settings.log_level.upper())
    for name in ("rq.worker", "rq.job"):
        logging.getLogger(name).setLevel(logging.WARNING)
