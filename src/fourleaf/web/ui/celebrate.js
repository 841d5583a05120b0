import { h, prefersStillness } from "./dom.js";

/** A short shower of leaves. */
export function celebrate() {
  if (prefersStillness()) return;
  const sky = h("div", { class: "confetti", "aria-hidden": "true" });
  document.body.append(sky);
  const falls = Array.from({ length: 36 }, (_, i) => {
    const leaf = sky.appendChild(h("i", `hue-${i % 6}`));
    const x = Math.random() * 100;
    const landed = `translate(${x + Math.random() * 30 - 15}vw, 105vh)`;
    const frames = [
      { transform: `translate(${x}vw, -5vh)` },
      { transform: `${landed} rotate(${Math.random() * 900 - 450}deg)` },
    ];
    const timing = { duration: 1300 + Math.random() * 900, delay: Math.random() * 500 };
    return leaf.animate(frames, { ...timing, easing: "ease-in", fill: "both" }).finished;
  });
  Promise.allSettled(falls).then(() => sky.remove());
}
