"""Deleting the clones and scratch copies of finished pipelines. Their journal stays."""

from collections.abc import Iterator

from codex_kitchen import paths
from codex_kitchen.engine import views
from codex_kitchen.engine.journal.records import PipelineRow
from codex_kitchen.engine.journal.store import Journal
from codex_kitchen.engine.tools.unsaved import unsaved_work
from codex_kitchen.lease import Lease


def prune(
    journal: Journal, rows: list[PipelineRow], *, are_named: bool, discard: bool
) -> Iterator[tuple[str, str]]:
    """Gives the id of each that has a folder, and why it was kept, or "" if it was deleted."""
    for row in rows:
        folder = journal.folder_of(row.id)
        if not folder.exists():
            continue
        if not row.finished:
            yield row.id, "it has not ended"
        elif journal.holdings(row.id):
            yield row.id, "it still holds something, which `cancel` gives back"
        elif not are_named and views.needs_answer(journal, row):
            yield row.id, f"it needs your answer. `prune {row.id}` gives it up"
        elif not discard and (unsaved := unsaved_work(folder)):
            yield row.id, f"it alone has {unsaved}, which `prune {row.id} --discard-work` deletes"
        elif lease := Lease.take(folder):
            with lease:
                paths.delete(folder)
                journal.stream.delete_files(row.id)
            yield row.id, ""
