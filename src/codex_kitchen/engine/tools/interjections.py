"""Passing a person's remarks on to an agent."""

from typing import Any

from codex_contracts import protocol as p
from codex_kitchen.client.errors import CodexError
from codex_kitchen.client.threads.turn import AsyncTurn
from codex_kitchen.engine.tools.interface import Inbox

_WORDING = (
    "The person who runs this pipeline has a remark for you. Take it into account and go on with "
    "the step. Its final answer is still due, in the form that was asked for.\n\n{}"
)


class Interjections:
    """Codex drops input that it has accepted if the turn stops first.

    So a remark stays in the inbox until it shows in the thread.
    """

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        # By number, the words of those that this turn has been sent.
        self._sent: dict[int, str] = {}

    def for_a_new_turn(self) -> list[str]:
        self._sent = {n: _WORDING.format(text) for n, text in self._inbox.unread().items()}
        for number in self._sent:
            self._inbox.mark_sent(number)
        return list(self._sent.values())

    async def pass_on(self, turn: AsyncTurn[Any]) -> None:
        for number, text in self._inbox.unread().items():
            if number in self._sent or turn.done:
                continue
            self._sent[number] = _WORDING.format(text)
            try:
                await turn.steer(self._sent[number])
            except CodexError:
                # The turn has ended, or is compacting. If Codex is gone, the turn's result says so.
                del self._sent[number]
                return
            self._inbox.mark_sent(number)

    def hear(self, event: p.ServerNotification) -> None:
        if not isinstance(event, p.ServerNotificationItemCompleted):
            return
        if (item := event.params.item).type == "userMessage":
            texts = {part.text for part in item.content if part.type == "text"}
            for number, words in self._sent.items():
                if words in texts:
                    self._inbox.mark_read(number)
