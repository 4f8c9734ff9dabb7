"""Small recipes with every kind of step, nested, and with loops that `max_visits` ends."""

import json

from codex_kitchen.recipes.reading.loading import restore

TOOLS = [
    {"tool": "run_cmd", "with": {"cmd": "true"}},
    {"tool": "run_cmd", "with": {"cmd": "true"}, "safe_to_repeat": True},
    {"tool": "run_skill", "with": {"prompt": "Go"}},
    {"tool": "claim_and_resolve_issue"},
]
DEPTH = 2


def random_recipe(chance):
    texts = [json.dumps(_document(chance, level)) for level in range(DEPTH + 1)]
    sources = [{"path": f"level{n}.yaml", "text": text} for n, text in enumerate(texts)]
    below = {f"level{n}": source for n, source in enumerate(sources) if n}
    return restore({"version": 1, "recipe": sources[0], "sub_recipes": below})


def _document(chance, level):
    steps, branches = {}, {}
    names = [f"s{n}" for n in range(chance.randint(1, 4))]
    for place, name in enumerate(names):
        step = steps[name] = _step(chance, level, branches, may_ask=True) | {"max_visits": 2}
        later = [*names[place + 1 :], "end"]
        step["on_success"] = later[0] if chance.random() < 0.8 else chance.choice(names)
        for key, targets in (("on_failure", [*names, "end"]), ("on_exhausted", later)):
            if chance.random() < 0.3:
                step[key] = chance.choice(targets)
    last = {f"last{n}": _step(chance, level, branches) for n in range(chance.randint(0, 2))}
    return {"steps": steps | {"end": {"action": "stop"}} | last | branches, "finally": list(last)}


def _step(chance, level, branches, may_ask=False, may_fork=True):
    roll = chance.random()
    if roll < 0.2 and may_fork:
        names = [f"b{len(branches) + n}" for n in range(chance.randint(1, 3))]
        branches |= dict.fromkeys(names)
        for name in names:
            branches[name] = _step(chance, level, branches, True, may_fork=chance.random() < 0.3)
        return {"parallel": names}
    if roll < 0.3 and may_ask:
        return {"action": "confirm"}
    if roll < 0.55 and level < DEPTH:
        step = {"sub_recipe": f"level{level + 1}"}
    elif roll < 0.65:
        step = {"constant": "x"}
    else:
        step = chance.choice(TOOLS) | {"retries": chance.randint(0, 1)}
    step["capture_list"] = {f"list{chance.randint(0, 2)}": "one"}
    if chance.random() < 0.25:
        items = list("abc"[: chance.randint(0, 3)])
        step |= {"for_each": items, "max_parallel": chance.randint(1, 3)}
    else:
        step["capture"] = {f"name{chance.randint(0, 2)}": str(chance.random())}
    if chance.random() < 0.1:
        step["skip_when_true"] = "context.name0"
    return step
