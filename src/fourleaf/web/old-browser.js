// In the oldest JavaScript, since it has to run where the game can't.
(function () {
  var page = document.documentElement;

  function giveUp() {
    var sentence = document.getElementById("too-old");
    page.setAttribute("data-unsupported", "");
    if (sentence) sentence.removeAttribute("hidden");
  }

  var able =
    "hasOwn" in Object &&
    "at" in Array.prototype &&
    "replaceChildren" in page &&
    "HTMLDialogElement" in window &&
    "ResizeObserver" in window &&
    "AbortController" in window &&
    "ListFormat" in Intl &&
    "DisplayNames" in Intl &&
    CSS.supports("aspect-ratio", "1");
  if (!able) giveUp();

  window.addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) giveUp();
  });
})();
