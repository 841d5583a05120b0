// Safari lays its keyboard over the page, where other browsers shorten the page. This tells the
// styles what is still in sight, so that the bar and the sheets stay above the keyboard.

const SHORTEST_KEYBOARD_PX = 40; // the strip that iOS shows for a keyboard with real keys

export function avoidKeyboard() {
  const sight = window.visualViewport;
  if (!sight) return;
  const page = document.documentElement;

  const measure = () => {
    const hidden = Math.max(innerHeight, page.clientHeight) - sight.height;
    // Somebody who has zoomed in sees less too, and the page should hold still for them.
    const typing = hidden >= SHORTEST_KEYBOARD_PX && sight.scale < 1.01;
    const sizes = {
      "--vh": sight.height / 100,
      "--keyboard": hidden,
      "--hidden-above": sight.offsetTop,
      "--hidden-below": Math.max(0, hidden - sight.offsetTop),
    };
    for (const [name, px] of Object.entries(sizes)) {
      page.style.setProperty(name, typing ? `${px}px` : "");
    }
    return typing;
  };
  sight.addEventListener("scroll", measure);
  sight.addEventListener("resize", () => measure() && showMainButton(sight));
}

/** Scrolls a form's button into sight, but never its field out of it. @param {VisualViewport} sight */
function showMainButton(sight) {
  const field = document.activeElement;
  const button = field?.closest("form")?.querySelector("button.primary");
  if (!field || !button) return;
  const sheet = field.closest(".sheet-body");
  const { top, height } = sheet?.getBoundingClientRect() ?? {
    top: sight.offsetTop,
    height: sight.height,
  };
  const needed = button.getBoundingClientRect().bottom + 8 - (top + height);
  const spare = field.getBoundingClientRect().top - top;
  if (needed > 0) (sheet ?? window).scrollBy(0, Math.min(needed, spare));
}
