import ast
from pathlib import Path

import fourleaf


def test_no_field_hides_a_type_that_its_class_is_annotated_with():
    """From Python 3.14, annotations are read late, and would find the field instead."""
    hidden = []
    for path in Path(fourleaf.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef):
                fields = [line for line in node.body if isinstance(line, ast.AnnAssign)]
                names = (name for field in fields for name in ast.walk(field.annotation))
                types = {name.id for name in names if isinstance(name, ast.Name)}
                hidden += [f"{node.name}.{f.target.id}" for f in fields if f.target.id in types]
    assert hidden == []
