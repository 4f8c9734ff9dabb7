"""The official SDK's side of each client benchmark. It runs in the SDK's own environment."""

import json

from openai_codex import ApprovalMode, AsyncCodex, Codex, CodexConfig, Sandbox

NEVER = ApprovalMode.deny_all


def one_turn(binary):
    with Codex(CodexConfig(codex_bin=binary)) as codex:
        thread = codex.thread_start(sandbox=Sandbox.workspace_write, approval_mode=NEVER)
        return thread.run("Go").final_response


def stream(binary, count):
    with Codex(CodexConfig(codex_bin=binary)) as codex:
        for event in codex.thread_start(approval_mode=NEVER).turn("Go").stream():
            if event.method == "item/agentMessage/delta":
                count(event.payload.delta)


async def stream_async(binary, count):
    async with AsyncCodex(CodexConfig(codex_bin=binary)) as codex:
        turn = await (await codex.thread_start(approval_mode=NEVER)).turn("Go")
        async for event in turn.stream():
            if event.method == "item/agentMessage/delta":
                count(event.payload.delta)


def decoder():
    from openai_codex.generated.v2_all import ItemCompletedNotification

    return lambda line: ItemCompletedNotification.model_validate(json.loads(line)["params"]).item
