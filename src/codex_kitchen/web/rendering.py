"""The templates, and their filters. Jinja escapes every value, so a model's text stays text."""

import re
import time
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape
lazy from markdown_it import MarkdownIt

from codex_kitchen import readable, reasons
from codex_kitchen.engine.pipelines import fields_of
from codex_kitchen.web import diffs, layout

STATIC = Path(__file__).with_name("static")

_QUOTED = re.compile(r"`([^`\n]+)`")
_WEB_ADDRESS = re.compile(r"https?://[^\s\x00-\x1f]+")
_PULL_REQUEST = re.compile(r"/pull/([0-9]+)$")


def render(template: str, **values: object) -> str:
    page = _environment().get_template(template).render(**values)
    return page.encode(errors="replace").decode()  # Half a surrogate pair cannot be written.


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader([Path(__file__).with_name("templates"), STATIC]),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_without_controls,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {
        "layout": layout,
        "wait_text": reasons.wait_text,
        "pause_text": reasons.pause_text,
    }
    environment.filters |= {
        "ago": _ago,
        "cached_share": readable.cached_share,
        "clock": lambda at: time.strftime("%H:%M:%S", time.localtime(at)),
        "count": "{:,}".format,
        "date": lambda at: time.strftime("%Y-%m-%d %H:%M %Z", time.localtime(at)),
        "diff_lines": diffs.lines_of,
        "duration": readable.duration,
        "fields": fields_of,
        "last_part": readable.last_part,
        "markdown": lambda text: Markup(_markdown().render(readable.plain(text))),
        "one_line": readable.one_line,
        "pull_request_name": _pull_request_name,
        "with_code": _with_code,
    }
    environment.tests["web_address"] = lambda text: bool(_WEB_ADDRESS.fullmatch(text))
    return environment


def _without_controls(value: object) -> object:
    return readable.plain(value) if type(value) is str else value


@cache
def _markdown() -> MarkdownIt:
    """Only what gives a text its shape. HTML, links and images stay as they were written."""
    shapes = "backticks blockquote code emphasis escape fence heading hr list newline table"
    return MarkdownIt("zero", {"breaks": True}).enable(shapes.split())


def _with_code(text: str) -> Markup:
    escaped = str(escape(readable.plain(text)))
    return Markup(_QUOTED.sub(r"<code>\1</code>", escaped))


def _pull_request_name(address: str) -> str:
    number = _PULL_REQUEST.search(address)
    return f"PR #{number[1]}" if number else "Pull request"


def _ago(moment: float) -> str:
    minutes = int(time.time() - moment) // 60
    if minutes < 60:
        return f"{minutes} min ago" if minutes > 0 else "just now"
    if minutes < 48 * 60:
        return f"{minutes // 60} h ago"
    return time.strftime("%Y-%m-%d", time.localtime(moment))
