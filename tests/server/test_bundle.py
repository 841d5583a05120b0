"""The bundler keeps a module's meaning, or refuses the module."""

import pytest

from fourleaf.server.bundle import bundle


def bundled(source):
    return bundle({"main.js": source.encode()})["main.js"].decode()


@pytest.mark.parametrize(
    "value",
    [
        "`one\n\n    two\n// three\nexport const b = 1;\n`",
        "`a ${f({ b: `\n  ${/['`]/.test(c)}, ` }, 1)}\n  \\` \\${ $`",
        '"/** not a comment */"',
        "'it\\'s // here, \"too\"'",
        "\"import('./b.js')\"",
        '"a\u2028  b"',
        "[/[/\"]\\/**/g, / '/]",
        '(b) / 2 + "/" + c[0] / 3',
        "{ import: b.export }",
    ],
)
def test_strings_templates_and_patterns_are_kept_as_they_are(value):
    code = bundled(f"/** Ann's `note */\nexport const a$ = {value}; // Bob's note\n")
    assert f"const a$ = {value};\nreturn {{a$}};" in code and "note" not in code


@pytest.mark.parametrize(
    "source",
    [
        "export default 1;",
        "export let a;",
        "export const a = 1, b = 2;",
        'export const a = f(";", () => {\n  g();\n}),\n  b = 2;',
        "export const { a, b } = c;",
        "export { a };",
        "f(); export const a = 1;",
        'import * as b from "./b.js";',
        'import { a } from "library";',
        "import(name);",
        "import.meta",
        "const a = await f();",
        "if (a) /'/.test(b);",
        "const a = `never ends;",
        'const a = "never ends;',
    ],
)
def test_a_module_that_the_bundle_would_get_wrong_is_refused(source):
    with pytest.raises(ValueError, match=r"main\.js can't be bundled"):
        bundled(source)
