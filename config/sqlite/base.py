from functools import lru_cache
from typing import Any

from django.db.backends.sqlite3 import base

from live.turns import turns


@lru_cache(maxsize=512)
def _with_question_marks(sql: str) -> str:
    return base.FORMAT_QMARK_REGEX.sub("?", sql).replace("%%", "%")


class _Cursor(base.SQLiteCursorWrapper):
    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        """Django searches a statement each time, which takes longer than SQLite does to run it."""
        if param_names is None and len(query) < 8000:
            return _with_question_marks(query)
        return super().convert_query(query, param_names=param_names)


class DatabaseWrapper(base.DatabaseWrapper):
    def create_cursor(self, name: Any = None) -> Any:
        turns.give_way()
        return self.connection.cursor(factory=_Cursor)
