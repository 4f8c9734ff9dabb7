"""A streamed answer is thousands of lines that differ only in their text.

They all go the same way, so only the first of a run is parsed to find out which.
"""

from itertools import islice

from pydantic_core import SchemaValidator, core_schema

_ROUTING_KEYS = (b'"method":', b'"threadId":', b'"turnId":')
# It checks that a line is a JSON object, in half the time that it takes to parse one.
_check_object = SchemaValidator(core_schema.typed_dict_schema({})).validate_json


def end_of_run(method: str, lines: list[bytes], first: int) -> int:
    """The index after the last well-formed line that goes the way of `lines[first]`."""
    end = first + 1
    if not method.endswith(("/delta", "Delta")):
        return end
    head, has_text, _ = lines[first].partition(b'"delta":')
    if not (has_text and all(key in head for key in _ROUTING_KEYS)):
        return end
    try:
        for line in islice(lines, end, None):
            if not line.startswith(head):
                break
            _check_object(line)
            end += 1
    except ValueError:
        pass  # The caller meets that line next, and reports it.
    return end
