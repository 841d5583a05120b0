// Runs in the page, and lists what is cramped, clipped or too small.
() => {
  const faults = [];
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (selector) =>
    [...top.querySelectorAll(selector)].filter((e) => e.checkVisibility() && !e.closest(".unseen"));
  const name = (e) => `${e.tagName}.${e.className} "${e.ariaLabel ?? e.textContent}"`;
  const width = document.documentElement.clientWidth;

  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");
  for (const e of shown("*:not(svg *, .confetti *, option)")) {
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
  for (const e of shown("input, select, textarea")) {
    if (parseFloat(getComputedStyle(e).fontSize) < 16) faults.push(`iOS zooms to: ${name(e)}`);
  }
  for (const card of shown(".tabletop .card")) {
    const boxes = [...card.querySelectorAll(".word")].map((word) => word.getBoundingClientRect());
    const slack = parseFloat(getComputedStyle(card.querySelector(".word")).fontSize) / 3 + 0.5;
    const collides = boxes.some((a, edge) => {
      const b = boxes[(edge + 1) % 4];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      return Math.min(across, down) > slack; // their padding may overlap, but not their ink
    });
    if (collides) faults.push(`words overlap: ${name(card)}`);
  }
  for (const e of shown(".leaf input")) {
    if (e.scrollWidth > e.clientWidth) faults.push(`clue cut off: ${e.value}`);
  }
  for (const e of shown(".button, .more, .hint, .remark, .put-back, .title > *, h1, h2, h3")) {
    const slack = parseFloat(getComputedStyle(e).fontSize) / 4; // tall letters poke out of a line
    const clipped = e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + slack;
    if (clipped && !e.textContent.includes("Josephine")) faults.push(`clipped: ${name(e)}`);
  }
  if (shown(".tabletop").length) {
    if (document.documentElement.scrollHeight > innerHeight) faults.push("the guessing scrolls");
    const paged = shown(".more").length > 0;
    if (paged && Math.min(width, innerHeight) >= 600) faults.push("a large screen hides cards");
    if (!paged && shown(".card").length < top.querySelectorAll(".card").length)
      faults.push("cards are hidden, and nothing says so");
    for (const e of shown(".clover, .home, .more, .bar .primary")) {
      if (e.getBoundingClientRect().bottom > innerHeight) faults.push(`out of sight: ${name(e)}`);
    }
  }
  return faults;
};
