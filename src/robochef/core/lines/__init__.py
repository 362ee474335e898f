"""Reading ingredient lines. docs/reading.md describes what is understood."""

from robochef.core.lines.headings import heading, parse_lines
from robochef.core.lines.line import parse_line

__all__ = ["heading", "parse_line", "parse_lines"]
