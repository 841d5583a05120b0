// Holds the styles to `browserslist` in package.json. Each plugin knows features that the other
// misses. The second imports tslib without declaring it, so package.json does.
export default {
  plugins: ["stylelint-no-unsupported-browser-features", "stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    // What is allowed by name is a nicety: a browser that ignores it loses nothing of the game.
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: ["css3-cursors-grab"] },
    ],
    "plugin/browser-compat": [
      true,
      {
        allow: {
          partialImplementation: true,
          features: [
            "properties.-webkit-tap-highlight-color",
            "properties.-webkit-touch-callout",
            "properties.text-size-adjust",
            "properties.text-wrap",
          ],
        },
      },
    ],
    // Neither plugin sees that iOS 15 lacks this value.
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"] },
  },
};
