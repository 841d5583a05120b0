/** 32 hex digits. crypto.randomUUID would need HTTPS, which a home network lacks. */
export function randomId() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
