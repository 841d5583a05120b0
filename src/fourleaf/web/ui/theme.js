import { preference } from "./memory.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
systemDark.addEventListener("change", applyTheme);

export function applyTheme() {
  const system = systemDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = preference("theme") ?? system;
}
