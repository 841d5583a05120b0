// boardgame.io with its default, in-memory store, on a free loopback port.
import { Server } from "boardgame.io/dist/cjs/server.js";
import { clover } from "./game.js";

const server = Server({ games: [clover], origins: [] });
// `port` goes to Node's listen() as it is, which is the only way to name a host.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
const { address, port } = appServer.address();
console.log(`http://${address}:${port}`);
