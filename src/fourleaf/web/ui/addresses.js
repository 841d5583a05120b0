// The game may be served under a path, such as /clover. The rest of the code never sees that part.

const { base = "", build } = document.documentElement.dataset;

/** @param {string} path from the game's own root, such as "/daily" */
export function address(path) {
  return base + path;
}

/** @param {string} name */
export function staticFile(name) {
  return address(`/static/${build}/${name}`);
}

export function currentPath() {
  return location.pathname.slice(base.length);
}

/** A secret from after the address's #, which no server is sent. @param {string} name */
export function inFragment(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** @param {string} path */
export function goTo(path) {
  location.assign(address(path));
}

/** Changes the address without loading it. @param {string} path @param {boolean} [isNewPage] whether Back returns here */
export function showAddress(path, isNewPage = false) {
  history[isNewPage ? "pushState" : "replaceState"](history.state, "", address(path));
}
