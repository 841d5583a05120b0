import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, today } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";

const KEEP_MS = 60_000;

/** @param {() => HTMLCanvasElement} draw */
export function pictureButton(draw) {
  const element = iconButton("share", t("picture.share"), () => sharePicture(draw()));
  element.classList.add("outlined");
  return element;
}

/** Opens the system's share sheet, or downloads where there is none. @param {HTMLCanvasElement} canvas */
async function sharePicture(canvas) {
  // Not toBlob: Safari opens its sheet only if nothing was awaited since the tap.
  const bytes = Uint8Array.from(atob(canvas.toDataURL().split(",")[1]), (c) => c.charCodeAt(0));
  const file = new File([bytes], `fourleaf-${today()}.png`, { type: "image/png" });
  if ("canShare" in navigator && navigator.canShare({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      // The player closed the sheet, or tapped again while it was opening.
      if (error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name))
        return;
    }
  }
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  toast(t("picture.saved"));
}
