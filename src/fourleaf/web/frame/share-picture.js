import { outlinedIcon } from "../ui/controls.js";
import { t, today } from "../ui/i18n.js";
import { toast } from "../ui/notices.js";
import { saveFile, wasCalledOff } from "./share.js";

/** @param {() => HTMLCanvasElement} draw */
export function pictureButton(draw) {
  return outlinedIcon("share", t("picture.share"), () => sharePicture(draw()));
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
      if (wasCalledOff(error)) return;
    }
  }
  saveFile(file, file.name);
  toast(t("picture.saved"));
}
