"""What the linters can't hold the source to."""

import ast
import re
from collections import Counter
from pathlib import Path

import fourleaf

SOURCE = Path(fourleaf.__file__).parent


def imported(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{name.name}" for name in node.names)
        elif isinstance(node, ast.Import):
            yield from (name.name for name in node.names)


def test_a_name_with_an_underscore_is_used_only_inside_its_own_package():
    root = Path(__file__).parents[1]
    files = [path for top in (SOURCE, root / "tools", root / "bench") for path in top.rglob("*.py")]
    private = [
        (path, found[1])
        for path in files
        for name in imported(path)
        if (found := re.match(r"fourleaf\.(\w+)\.(\w+\.)*_", name))
    ]
    assert len(private) > 20
    assert [(path, owner) for path, owner in private if SOURCE / owner not in path.parents] == []


def test_no_folder_has_more_than_twenty_files_of_code():
    root, code = Path(__file__).parents[1], {".py", ".js", ".mjs", ".ts", ".css", ".html", ".sh"}
    tops = (SOURCE, root / "tests", root / "bench", root / "tools")
    files = (path for top in tops for path in top.rglob("*") if path.suffix in code)
    counts = Counter(path.parent for path in files if "node_modules" not in path.parts)
    assert set(tops) <= counts.keys()
    assert {folder: count for folder, count in counts.items() if count > 20} == {}


def test_every_style_sheet_is_listed():
    web = SOURCE / "web"
    listed = re.findall(r'@import "(.+)"', (web / "styles.css").read_text("utf-8"))
    assert {web / name for name in (*listed, "styles.css")} == set(web.rglob("*.css"))
