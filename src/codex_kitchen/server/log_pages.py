"""A pipeline's log, a page at a time. A page costs the same however long the log is."""

from codex_contracts.results import PipelineReport
from codex_kitchen.engine.pipelines import UNDER_WAY, Pipelines
from codex_kitchen.server.sizes import RESULT_BYTES, page, weight

# An offset is the last event that was read whole, times this, plus the characters read of the next.
_EVENT = 10**7
_LARGEST_OFFSET = 2**53
_LATER = " For what it logs later, call again with offset={}."


def with_log(
    pipelines: Pipelines, report: PipelineReport, step: str, offset: int
) -> PipelineReport:
    after, skipped = divmod(min(offset, _LARGEST_OFFSET), _EVENT)
    log = pipelines.log(report["pipeline_id"], step, after)
    widest = {**report, "content": _LATER.format(_LARGEST_OFFSET), "next_offset": _LARGEST_OFFSET}
    room, content, last_step = RESULT_BYTES - weight(widest), "", 0
    for entry in log.read():
        if text := entry.text[skipped:]:
            heading = entry.heading if entry.event["step"] != last_step else ""
            shown = page(heading + text, max(room - weight(content), 1))
            if len(shown) < len(heading + text):
                # An event is split only if it would not fit on a page of its own.
                if not content:
                    content, skipped = shown, skipped + len(shown) - len(heading)
                return {**report, "content": content, "next_offset": after * _EVENT + skipped}
            content, last_step = content + shown, entry.event["step"]
        after, skipped = entry.event["number"], 0
    later = _LATER.format(log.after * _EVENT) if report["status"] in UNDER_WAY else ""
    return {**report, "content": content, "next_step": report["next_step"] + later}
