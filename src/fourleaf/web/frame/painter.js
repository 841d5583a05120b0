// Drawing on a canvas. A picture is the same in both themes, as a photograph of the table would be.

import { FOUR } from "../board/geometry.js";
import { capitals, isolated } from "../ui/words.js";

export const WIDTH = 1080;
export const COLOURS = {
  page: "#f5f0df",
  paper: "#fffcf0",
  ink: "#17301f",
  soft: "#52634f",
  sun: "#ffd84d",
  leaves: ["#3ba55d", "#319553"],
  bed: "#1c6437",
};
const FONTS = {
  display: "600 1px Fredoka, system-ui, sans-serif",
  narrow: '600 1px "Barlow Condensed", sans-serif',
  plain: "italic 1px system-ui, sans-serif",
};

/** @typedef {{size: number, width: number, font?: keyof typeof FONTS, colour?: string}} Type */

export class Painter {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));

  /** @param {number} height */
  constructor(height) {
    Object.assign(this.canvas, { width: WIDTH, height });
    Object.assign(this.#pen, { textAlign: "center", textBaseline: "middle" });
    this.box(WIDTH / 2, height / 2, WIDTH, height, 0, COLOURS.page);
  }

  /**
   * A rounded box. Like everything here, it is placed by its middle.
   * @param {number} x @param {number} y @param {number} width @param {number} height
   * @param {number} radius @param {string} colour
   */
  box(x, y, width, height, radius, colour) {
    const pen = this.#pen;
    const [left, right, top, foot] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
    pen.fillStyle = colour;
    pen.beginPath();
    pen.moveTo(x, top);
    pen.arcTo(right, top, right, foot, radius);
    pen.arcTo(right, foot, left, foot, radius);
    pen.arcTo(left, foot, left, top, radius);
    pen.arcTo(left, top, right, top, radius);
    pen.fill();
  }

  /** One line, made smaller and then squeezed to fit. @param {string} text @param {number} x @param {number} y @param {Type} type */
  text(text, x, y, type) {
    const shrink = Math.max(0.6, Math.min(1, type.width / this.#measure(text, type)));
    this.#measure(text, { ...type, size: type.size * shrink });
    this.#pen.fillStyle = type.colour ?? COLOURS.ink;
    this.#pen.fillText(text, x, y, type.width);
  }

  /** On two lines if it is too long for one. @param {string} text @param {number} x @param {number} y @param {Type} type */
  paragraph(text, x, y, type) {
    if (this.#measure(text, type) <= type.width) return this.text(isolated(text), x, y, type);
    const letters = [...text];
    const middle = Math.ceil(letters.length / 2);
    const space = letters.slice(0, middle + 12).indexOf(" ", middle - 4);
    const cut = space < 0 ? middle : space;
    this.text(isolated(letters.slice(0, cut).join("")), x, y - type.size * 0.6, type);
    this.text(isolated(letters.slice(cut).join("").trim()), x, y + type.size * 0.6, type);
  }

  /** A clue on its yellow tag. @param {string} clue @param {number} x @param {number} y @param {number} size @param {number} width */
  tag(clue, x, y, size, width) {
    const type = { size, width: width - size, font: /** @type {const} */ ("narrow") };
    const wanted = this.#measure(capitals(clue), type) + size * 1.2;
    const long = Math.max(size * 2, Math.min(width, wanted));
    this.box(x, y, long, size * 1.36, size * 0.68, COLOURS.sun);
    this.text(capitals(clue), x, y, type);
  }

  /** @param {string[]} clues @param {(string[] | null)[]} lying @param {number} x @param {number} y @param {number} side */
  clover(clues, lying, x, y, side) {
    this.#within(x, y, 0, side / 300, () => {
      for (const at of FOUR) {
        this.#within(0, 0, at, 1, () => {
          for (const lobe of [-42, 42]) this.box(lobe, -96, 128, 108, 54, COLOURS.leaves[at % 2]);
        });
      }
      this.box(0, 0, 218, 218, 14, COLOURS.bed);
      this.#round(124, (at) => this.tag(clues[at], 0, 0, 19, 160));
      lying.forEach((words, slot) => {
        this.#within(slot % 3 ? 53 : -53, slot < 2 ? -53 : 53, 0, 1, () => {
          this.box(0, 0, 103, 103, 9, COLOURS.paper);
          this.box(0, 0, 26, 26, 9, "#dcebc8");
          this.#round(41, (edge) => {
            const colour = edge === slot || edge === (slot + 3) % 4 ? COLOURS.ink : "#8a9184";
            const word = capitals(words?.[edge] ?? "");
            this.text(word, 0, 0, { size: 16, width: 64, font: "narrow", colour });
          });
        });
      });
    });
  }

  /** Draws at four edges, with nothing upside down. @param {number} distance @param {(edge: number) => void} draw */
  #round(distance, draw) {
    for (const edge of FOUR) {
      const [x, y] = [[0, 1, 0, -1][edge], [-1, 0, 1, 0][edge]];
      this.#within(x * distance, y * distance, x, 1, () => draw(edge));
    }
  }

  /** @param {number} x @param {number} y @param {number} turns @param {number} scale @param {() => void} draw */
  #within(x, y, turns, scale, draw) {
    this.#pen.save();
    this.#pen.translate(x, y);
    this.#pen.rotate((turns * Math.PI) / 2);
    this.#pen.scale(scale, scale);
    draw();
    this.#pen.restore();
  }

  /** Takes up that type. @param {string} text @param {Type} type */
  #measure(text, { size, font = "display" }) {
    this.#pen.font = FONTS[font].replace("1px", `${size}px`);
    return this.#pen.measureText(text).width;
  }
}
