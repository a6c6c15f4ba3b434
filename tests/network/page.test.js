// The phone's page, in Chromium at a phone's size. With SCREENSHOTS set to a folder, it saves some.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { Show, soon } from "./show.js";

const MARKUP = "<img src=x onerror=alert(1)> & <b>";
const OPTIONS = ["--scene", "silk", "--set", "director.ahead=false", "--stats", "stats.json", "1.flac", "2.flac", "3.flac"];

/** @type {Show} */
let show;
/** @type {import("playwright-core").Browser} */
let browser;
/** @type {import("playwright-core").Page} */
let page;
/** @type {Error[]} */
const errors = [];

/** @param {string} name */
const button = (name) => page.getByRole("button", { name, exact: true });
/** @param {string} name */
const isLit = async (name) => (await button(name).getAttribute("aria-pressed")) === "true";
/**
 * @param {string} claim
 * @param {(state: import("../../assets/phone/types.js").State) => boolean} holds
 */
const soonState = (claim, holds) => soon(claim, async () => holds(await show.state()));
/** @param {string} name */
async function photograph(name) {
  if (!process.env.SCREENSHOTS) return;
  await page.locator("#notice").waitFor({ state: "hidden" });
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

before(async () => {
  for (const [index, title] of ["First light", MARKUP, "Третья"].entries()) {
    const tags = ["-metadata", `title=${title}`, "-metadata", "artist=The Embers"];
    execFileSync("ffmpeg", ["-v", "error", "-f", "lavfi", "-i", "anoisesrc=d=120:r=8000:c=brown", ...tags, `${index + 1}.flac`]);
  }
  show = await Show.start(OPTIONS);
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu"] });
  page = await browser.newPage({ viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true });
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(show.link.href);
});

after(async () => {
  await browser.close();
  await show.stop();
  assert.deepEqual(errors, []);
});

test("it shows the scene's name and its picture", async () => {
  await page.getByRole("heading", { name: "silk" }).waitFor();
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    return canvas.width === 320 && canvas.getContext("2d").getImageData(0, 0, 320, 180).data.some((level, at) => at % 4 < 3 && level > 40);
  });
});

test("next, back, hold and undo change the scene", async () => {
  await button("Next").tap();
  await soonState("another scene", (state) => state.scene !== "silk");
  await button("Back").tap();
  await soonState("silk again", (state) => state.scene === "silk");
  assert.ok(await isLit("Hold"));
  await button("Hold").tap();
  await soon("the scene is let go", async () => !(await isLit("Hold")));
  await button("Undo").tap();
  await soonState("it is held again", (state) => state.held);
  await page.getByText("Undid letting the scene go").waitFor();
});

test("the flame pad, a mood, brightness, calm and blackout work", async () => {
  await button("Sparks left").tap();
  await soonState("sparks", (state) => state.flame === "left-fast");
  await page.getByLabel("Brightness").fill("0.8");
  await soonState("dimmer", (state) => Math.abs(state.brightness - 0.8) < 0.001);
  await photograph("show");
  await button("Calm").tap();
  await button("Black out").tap();
  await soonState("calm and black", (state) => state.calm && state.blackout);
  const mood = page.getByRole("group", { name: "Moods" }).getByRole("button").first();
  await mood.tap();
  await soon("the mood is lit", async () => (await mood.getAttribute("aria-pressed")) === "true");
  await mood.tap();
  await soonState("no mood", (state) => state.moods.every(({ on }) => !on));
});

test("it follows changes that are made elsewhere", async () => {
  await show.command("set show.blackout false");
  await show.command("set flame.mode down");
  await soon("the buttons follow", async () => !(await isLit("Black out")) && (await isLit("Flames down")));
});

test("scenes are found, chosen by their pictures, and starred", async () => {
  await button("Scenes").tap();
  if (process.env.SCREENSHOTS) await page.locator("#tiles img[src]").nth(7).waitFor();
  await photograph("scenes");
  await page.getByLabel("Find a scene").fill("GALAX");
  await page.waitForFunction(() => document.querySelector("#tiles li:not([hidden]) img").naturalWidth === 256);
  await page.getByRole("button", { name: /^galaxy$/i }).tap();
  await page.getByRole("button", { name: /^star galaxy$/i }).tap();
  await soonState("galaxy, starred", (state) => state.scene === "galaxy" && state.starred);
  await page.getByLabel("Find a scene").fill("");
  await button("Starred").tap();
  await soon("only it is listed", async () => (await page.locator("#tiles li:visible").count()) === 1);
  await button("Starred").tap();
});

test("the player and its queue work, and a title stays text", async () => {
  await button("Music").tap();
  await page.locator("#queue").getByText(MARKUP).waitFor();
  assert.equal(await page.locator("#queue img, #queue b").count(), 0);
  await photograph("music");
  await button("Play next").tap();
  await page.locator("#queue li:nth-child(2)").getByText("Третья").waitFor();
  await button("Next track").tap();
  await soonState("the moved track plays", (state) => state.player.title === "Третья");
  await page.locator("#queue").getByText(MARKUP).tap();
  await page.locator("#player").getByText(MARKUP).waitFor();
  await page.getByLabel("Place in the track").fill("90");
  await page.getByLabel("Volume").fill("0.5");
  await button("Pause").tap();
  await soonState("paused late in it", ({ player }) => !player.playing && player.seconds >= 89 && player.volume === 0.5);
});

test("a message is sent as it is typed", async () => {
  await button("Message").tap();
  await page.getByLabel("Message").fill('= "Hej, Åsa!" <b>');
  await photograph("message");
  await button("Send").tap();
  await soon("the box is emptied", async () => (await page.getByLabel("Message").inputValue()) === "");
});

test("upright or sideways, all of Show is in sight and fits a thumb", async () => {
  await button("Show").tap();
  for (const [width, height] of [[360, 600], [800, 340]]) {
    await page.setViewportSize({ width, height });
    await photograph(`${width}`);
    for (const control of await page.locator("button:visible, input:visible").all()) {
      const box = await control.boundingBox();
      const fits = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
      assert.ok(fits && box.width >= 44 && box.height >= 44, `${await control.evaluate((one) => one.id + one.textContent)}: ${JSON.stringify(box)}`);
    }
  }
});

test("it says when the connection is lost, and finds the next run by itself", async () => {
  assert.equal(await show.stop(), 0);
  await page.getByText("The connection is lost").waitFor();
  await photograph("lost");
  const stats = execFileSync("cat", ["stats.json"], { encoding: "utf8" });
  assert.equal(JSON.parse(stats).settings["message.text"], '= "Hej, Åsa!" <b>');
  assert.ok(!stats.includes(show.link.hash.slice(1)));

  show = await Show.start(["--scene", "pyre", "--source", "demo"], Number(show.link.port));
  await page.getByRole("heading", { name: "pyre" }).waitFor();
  await page.getByRole("alert").waitFor({ state: "hidden" });
});

test("it wakes from sleep up to date", async () => {
  const tab = await page.context().newCDPSession(page);
  await tab.send("Page.setWebLifecycleState", { state: "frozen" });
  await show.command("scene lotus");
  await tab.send("Page.setWebLifecycleState", { state: "active" });
  await page.getByRole("heading", { name: "lotus" }).waitFor();
});

test("with another key, it says what to do", async () => {
  await page.evaluate(() => (location.hash = "old"));
  await page.getByText("scan the code").waitFor();
});
