"""Our side of each client benchmark. It runs in a process of its own."""


def one_turn(binary):
    from codex_kitchen import Codex

    with Codex(binary) as codex:
        return codex.start_thread(cwd=".", sandbox="workspace-write").run("Go").text


def stream(binary, count):
    from codex_kitchen import Codex

    with Codex(binary) as codex:
        for event in codex.start_thread().stream("Go"):
            if event.method == "item/agentMessage/delta":
                count(event.params.delta)


async def stream_async(binary, count):
    from codex_kitchen import AsyncCodex

    async with AsyncCodex(binary) as codex:
        async for event in (await codex.start_thread()).stream("Go"):
            if event.method == "item/agentMessage/delta":
                count(event.params.delta)


def decoder():
    from codex_contracts.protocol import ServerNotificationItemCompleted

    return lambda line: ServerNotificationItemCompleted.model_validate_json(line).params.item
