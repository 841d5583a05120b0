/** Calls back when the player or the network returns: things may have moved on meanwhile. @param {() => unknown} look */
export function onReturn(look) {
  const lookIfSeen = () => document.hidden || look();
  document.addEventListener("visibilitychange", lookIfSeen);
  addEventListener("online", lookIfSeen);
}
