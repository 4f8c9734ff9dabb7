"""Locked ingredients: a kitchen's, and those that have reached a started pipeline."""

from collections.abc import Iterable, Mapping

from codex_kitchen.engine.journal.database import Database


class Locks:
    """An empty `kitchen` names a started pipeline's own; an empty `pipeline_id`, a kitchen's."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, kitchen: str, pipeline_id: str) -> dict[str, str]:
        query = "SELECT name, value FROM locks WHERE kitchen = ? AND pipeline_id = ?"
        return dict(self._database.execute(query, (kitchen, pipeline_id)))

    def for_new_pipeline(self, kitchen: str, pipeline_id: str) -> dict[str, str]:
        return self.get(kitchen, "") | self.get(kitchen, pipeline_id) if kitchen else {}

    def of_kitchen(self, kitchen: str) -> list[str]:
        """The ids, of pipelines yet to start, that it has locks for."""
        query = "SELECT DISTINCT pipeline_id FROM locks WHERE kitchen = ? AND pipeline_id != ''"
        return [row[0] for row in self._database.execute(query, (kitchen,))]

    def change(
        self, kitchen: str, pipeline_id: str, locked: Mapping[str, str], unlock: Iterable[str] = ()
    ) -> None:
        execute = self._database.execute
        with self._database.transaction():
            for name in unlock:
                statement = "DELETE FROM locks WHERE kitchen = ? AND pipeline_id = ? AND name = ?"
                execute(statement, (kitchen, pipeline_id, name))
            for lock in locked.items():
                execute("REPLACE INTO locks VALUES (?, ?, ?, ?)", (kitchen, pipeline_id, *lock))

    def drop_kitchen(self, kitchen: str) -> None:
        with self._database.transaction():
            self._database.execute(
                "DELETE FROM locks WHERE kitchen = ? AND kitchen != ''", (kitchen,)
            )
