import { recall } from "../memory/storage.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
systemDark.addEventListener("change", applyTheme);

const DOUBLED_PX = 28; // a system's "largest" text is a little under twice the usual 16

function systemLarge() {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.fontSize = "medium";
  const px = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return px >= DOUBLED_PX;
}

/** Whether cards show their words larger and upright. */
export function hasLargeWords() {
  return document.documentElement.dataset.words === "large";
}

export function applyTheme() {
  const { dataset } = document.documentElement;
  dataset.theme = recall("theme") ?? (systemDark.matches ? "dark" : "light");
  dataset.words = recall("words") ?? (systemLarge() ? "large" : "usual");
}
