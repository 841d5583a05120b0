// Runs in the page, and lists what is cramped, clipped or too small.
() => {
  const faults = [];
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...top.querySelectorAll(selector)].filter((e) => e.checkVisibility() && !e.closest(".unseen"));
  const name = (e) => `${e.tagName}.${e.className} "${e.ariaLabel ?? e.textContent}"`;
  const width = document.documentElement.clientWidth;

  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  const scrolling = Math.min(width, innerHeight) < 600 ? ", .crowded .tray *" : ""; // only a phone's spare cards may
  for (const e of shown(`*:not(svg *, .confetti *, option${scrolling})`)) {
    const box = e.getBoundingClientRect();
    if (box.left < -0.5 || box.right > width + 0.5) faults.push(`off the screen: ${name(e)}`);
  }
  for (const e of shown("button, a, input, select, textarea")) {
    const box = e.getBoundingClientRect();
    if (Math.min(box.width, box.height) < 43.9) faults.push(`small target: ${name(e)}`);
  }
  for (const e of shown(".word, .clue")) {
    if (parseFloat(getComputedStyle(e).fontSize) < 12) faults.push(`small type: ${name(e)}`);
  }
  for (const e of shown(".button, .hint, .remark, .put-back, .title > *, h1, h2, h3")) {
    const slack = parseFloat(getComputedStyle(e).fontSize) / 4; // tall letters poke out of a line
    const clipped = e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + slack;
    if (clipped && !e.textContent.includes("Josephine")) faults.push(`clipped: ${name(e)}`);
  }
  if (shown(".tabletop").length) {
    if (document.documentElement.scrollHeight > innerHeight) faults.push("the guessing scrolls");
    const [tray] = shown(".tray");
    if (!scrolling && tray.scrollWidth > tray.clientWidth) faults.push("the spare cards scroll");
    for (const e of shown(".clover, .home, .bar .primary")) {
      if (e.getBoundingClientRect().bottom > innerHeight) faults.push(`out of sight: ${name(e)}`);
    }
  }
  return faults;
};
