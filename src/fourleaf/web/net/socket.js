import { address } from "../ui/addresses.js";

const QUIET_MS = 10_000;
const PATIENCE_MS = 6_000;

/** A WebSocket that notices when it has died in silence, as a sleeping phone's does. */
export class Socket {
  #socket;
  #timer = 0;
  #waiting = false;
  #onLost;

  /**
   * @param {string} path @param {object} hello
   * @param {(message: any) => void} onMessage @param {() => void} onLost
   */
  constructor(path, hello, onMessage, onLost) {
    this.#onLost = onLost;
    this.#socket = new WebSocket(location.origin.replace(/^http/, "ws") + address(path));
    this.#socket.onopen = () => this.send(hello);
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = (event) => {
      clearTimeout(this.#timer);
      this.#waiting = false;
      this.#timer = setTimeout(() => this.ping(), QUIET_MS);
      onMessage(JSON.parse(event.data));
    };
    this.#expectAnswer();
  }

  /** @param {object} message @param {boolean} [answered] whether the server replies to it */
  send(message, answered = true) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (answered) this.#expectAnswer();
  }

  ping() {
    this.send({ type: "ping" });
  }

  close() {
    clearTimeout(this.#timer);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #expectAnswer() {
    if (this.#waiting) return;
    this.#waiting = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), PATIENCE_MS);
  }

  #lose() {
    this.close();
    this.#onLost();
  }
}
