"""What every screen is held to."""

from pathlib import Path

from tests.support.needs import missing

_LAYOUT = (Path(__file__).parent / "inspection.js").read_text("utf-8")
_AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
_RUN_AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap((v) => v.nodes.map((node) => `${v.id}: ${node.html.slice(0, 120)}`));
}"""


def layout_faults(someone):
    someone.settle()
    return someone.page.evaluate(_LAYOUT)


def wcag_faults(someone):
    if not _AXE.exists():
        missing("axe-core (npm ci)")
    if not someone.page.evaluate("'axe' in window"):
        someone.page.evaluate(_AXE.read_text("utf-8"))
    return someone.page.evaluate(_RUN_AXE)
