// The server's guards and limits, and the lights as another's sACN receiver reads them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { after, before, test } from "node:test";
import { Packet } from "sacn";
import { Show, soon } from "./show.js";

/** @type {Show} */
let show;
const receiver = createSocket("udp4");
/** @type {Packet[]} */
const packets = [];

/**
 * Gives the status of the answer, or 0 if the connection is only closed.
 * @param {string} bytes
 */
async function statusOf(bytes) {
  const socket = connect(Number(show.link.port), "127.0.0.1");
  let answer = "";
  socket.on("data", (part) => (answer += part)).on("error", () => {}).write(bytes);
  await new Promise((resolve) => socket.on("close", resolve));
  return Number(answer.split(" ")[1] ?? 0);
}

/** @param {string} head */
const withKey = (head) => `${head}\r\nAuthorization: ${show.key.Authorization}\r\n\r\n`;

before(async () => {
  await once(receiver.bind(0, "127.0.0.1"), "listening");
  receiver.on("message", (bytes) => packets.push(new Packet(bytes)));
  const address = `sacn://127.0.0.1:${receiver.address().port}/7`;
  writeFileSync("lights.toml", `format = 1\n[[light]]\naddress = "${address}"\nlayout = "bottom"\ncount = 200\n`);
  const halves = "color=0x00FF00:320x180,drawbox=x=160:w=160:h=180:c=blue:t=fill";
  execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", halves, "-frames:v", "1", "halves.png"]);
  const logo = ["logo.image=halves.png", "logo.size=1", "logo.x=0", "logo.y=0"];
  show = await Show.start(["--source", "demo", "--scene", "textbook", "--lights", "lights.toml", "--set", ...logo]);
});

after(() => receiver.close());

test("only the page itself is served without the key", async () => {
  for (const path of ["/state", "/lists", "/picture", "/thumbnail?silk", "/command", "/../keys.toml", "/%2e%2e/keys.toml"]) {
    assert.equal(await statusOf(`GET ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n`), 401, path);
  }
  const page = await show.ask("/", { headers: {} });
  assert.match(await page.text(), /<html/);
  assert.match(page.headers.get("Content-Security-Policy"), /frame-ancestors 'none'/);
});

test("another site's page is refused, even with the key", async () => {
  const own = `Host: ${show.link.host}`;
  assert.equal(await statusOf(withKey(`GET /state HTTP/1.1\r\n${own}\r\nOrigin: ${show.link.origin}`)), 200);
  assert.equal(await statusOf(withKey(`GET /state HTTP/1.1\r\n${own}\r\nOrigin: http://example.org`)), 403);
  assert.equal(await statusOf(withKey("GET /state HTTP/1.1\r\nHost: example.org\r\nOrigin: http://example.org")), 403);
  const preflight = `OPTIONS /command HTTP/1.1\r\n${own}\r\nOrigin: null\r\nAccess-Control-Request-Method: POST\r\n\r\n`;
  assert.equal(await statusOf(preflight), 403);
});

test("a command is one line, however it ends, and a refusal gives its cause", async () => {
  assert.equal((await show.command("\uFEFFSET Master.Calm TRUE\r\n\r\n")).status, 204);
  assert.ok((await show.state()).calm);
  assert.equal((await show.command("star\nquit")).status, 400);
  const refusal = await show.command("scene galaxi");
  assert.equal(refusal.status, 400);
  assert.match(await refusal.text(), /galaxy/);
});

test("a long body, a long head and a flood are refused, and stalled clients let go", async () => {
  const post = "POST /command HTTP/1.1\r\nHost: 127.0.0.1";
  const stalled = [statusOf("GET /sta"), statusOf(withKey(`${post}\r\nContent-Length: 9`) + "sta")];
  assert.equal(await statusOf(withKey(`${post}\r\nContent-Length: 99999999999`)), 413);
  assert.equal(await statusOf(withKey(`${post}\r\nTransfer-Encoding: chunked`)), 411);
  assert.notEqual(await statusOf(withKey(`GET /state HTTP/1.1\r\nHost: 127.0.0.1\r\nLong: ${"x".repeat(9000)}`)), 200);
  const flood = await Promise.all(Array.from({ length: 100 }, () => show.command("set master.calm false")));
  assert.deepEqual([...new Set(flood.map(({ status }) => status))].sort(), [204, 429]);
  assert.ok((await Promise.all(stalled)).every((status) => status !== 200 && status !== 204));
  assert.equal((await show.state()).scene, "textbook");
});

test("sACN carries a strip over two universes, goes dark with blackout, and is released", async () => {
  const last = (/** @type {number} */ universe) => packets.findLast((packet) => packet.universe === universe)?.payloadAsBuffer;
  await soon("green on the left, and blue on the right", () => last(7)?.[61] > 200 && last(8)?.[32] > 200);
  assert.deepEqual([last(7).length, last(8).length], [510, 90]);
  assert.ok(last(7)[62] < 40 && last(8)[31] < 40);
  await soon("blackout is taken", async () => (await show.command("set show.blackout true")).ok);
  await soon("all is dark", () => [7, 8].every((universe) => last(universe).every((level) => level === 0)));

  assert.equal(await show.stop(), 0);
  await soon("each stream ends three times", () => packets.filter((packet) => packet.options === 0x40).length === 6);
  for (const packet of packets) {
    const lengths = [packet.root_fl + 16, packet.frame_fl + 38, packet.dmp_fl + 115, 0x7000 + packet.propertyValueCount + 125];
    assert.deepEqual(new Set(lengths), new Set([0x7000 + 126 + packet.payloadAsBuffer.length]));
    assert.deepEqual([packet.sourceName, packet.priority], ["emberscope", 100]);
  }
  const sequence = packets.filter((packet) => packet.universe === 7).map((packet) => packet.sequence);
  assert.ok(sequence.every((number, at) => number === at % 256));
});
