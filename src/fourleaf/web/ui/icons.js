import { svg } from "./dom.js";

const PATHS = {
  back: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12v2M14.5 12v2M2 12v3M22 12v3",
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  close: "M6 6l12 12M18 6 6 18",
  heart: "M12 20C5 15 3 12 3 8.8a4.8 4.8 0 0 1 9-2.3 4.8 4.8 0 0 1 9 2.3c0 3.2-2 6.2-9 11.2z",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1 .7-1.7 1.3-1.7 2.8M12 19v.1",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  on: "M9 6l6 6-6 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  person: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20a7.5 6 0 0 1 15 0",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  spin: "M12 9.5l2.5 2.5-2.5 2.5L9.5 12zM3 10.5a9.2 9.2 0 0 1 17-3M21 3v5h-5M21 13.5a9.2 9.2 0 0 1-17 3M3 21v-5h5",
  tick: "M5 13l5 5 9-11",
  turn: "M19.5 13a7.5 7.5 0 1 1-2.5-6.5L19.5 9M20 4v5h-5",
  up: "M6 15l6-6 6 6",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
