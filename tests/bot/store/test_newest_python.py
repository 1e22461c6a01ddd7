"""What would break on a newer Python than the one that runs the tests."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_sqlite_is_given_its_options_by_name_as_python_3_15_requires():
    sources = {path: path.read_text(encoding="utf-8") for path in (ROOT / "bot").rglob("*.py")}
    calls = [
        (path.name, len(node.args))
        for path, source in sources.items()
        if "sqlite3.connect" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "sqlite3.connect"
    ]
    assert calls and [name for name, positional in calls if positional > 1] == []
