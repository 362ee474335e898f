"""The files that a batch or a cookbook can come as."""

from discord.app_commands import Choice

from robochef.core.batch.output import BatchFormat

_NAMES = {
    BatchFormat.HTML: "A printable cookbook (HTML)",
    BatchFormat.CSV: "A spreadsheet (CSV)",
    BatchFormat.JSONL: "JSON Lines",
    BatchFormat.JSONLD: "JSON-LD files, for recipe apps (zip)",
    BatchFormat.COOKLANG: "Cooklang files (zip)",
}
FORMATS = [Choice(name=name, value=format.value) for format, name in _NAMES.items()]
