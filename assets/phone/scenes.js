// The section called Scenes.

import { fetchPicture, inSight, pause } from "./connection.js";
import { element, find, icon, isLit, light, make, onTap, whenChanged } from "./widgets.js";

/** @import {Scene} from "./types.js" */

/** @typedef {{item: HTMLElement, label: HTMLElement, image: HTMLImageElement, star: HTMLElement, seen: boolean}} Tile */

/** @type {Map<string, Tile>} */
const tiles = new Map();
const search = find("search", HTMLInputElement);
const starredOnly = element("starred-only");

const sight = new IntersectionObserver(
  (entries) => {
    for (const tile of tiles.values()) {
      for (const entry of entries) if (entry.target === tile.item) tile.seen = entry.isIntersecting;
    }
  },
  { root: element("scenes"), rootMargin: "120px" },
);

/** @param {string} name */
function tileOf(name) {
  const known = tiles.get(name);
  if (known) return known;
  const image = make("img", "");
  image.alt = "";
  const label = make("span", "");
  const star = onTap(make("button", "bare fills", icon("star")), (on) => `${on ? "unmark" : "star"} "${name}"`);
  const item = make("li", "tile", onTap(make("button", "", image, label), () => `scene "${name}"`), star);
  const tile = { item, label, image, star, seen: false };
  tiles.set(name, tile);
  sight.observe(item);
  return tile;
}

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/[\p{M}\s-]/gu, "").toLowerCase();

function filter() {
  for (const { item, label, star } of tiles.values()) {
    item.hidden = (isLit(starredOnly) && !isLit(star)) || !plain(label.textContent ?? "").includes(plain(search.value));
  }
  element("no-scenes").hidden = element("tiles").querySelector("li:not([hidden])") !== null;
}

search.addEventListener("input", filter);
starredOnly.addEventListener("click", () => {
  light(starredOnly, !isLit(starredOnly));
  filter();
});

const placeTiles = whenChanged((/** @type {string[]} */ names) => {
  element("tiles").replaceChildren(...names.map((name) => tileOf(name).item));
});

const showTiles = whenChanged((/** @type {Scene[]} */ scenes) => {
  placeTiles(scenes.map(({ name }) => name));
  for (const { name, title, starred } of scenes) {
    const { label, star } = tileOf(name);
    label.textContent = title;
    star.setAttribute("aria-label", `Star ${title}`);
    light(star, starred);
  }
  filter();
});

/**
 * @param {Scene[]} scenes
 * @param {string} showing
 */
export function updateScenes(scenes, showing) {
  showTiles(scenes);
  for (const [name, { item }] of tiles) item.setAttribute("aria-current", String(name === showing));
}

/** Those that are in sight, in turn. The program draws each when it is first asked for. */
export async function loadThumbnails() {
  for (;; await pause(100)) {
    await inSight();
    for (const [name, tile] of tiles) {
      if (!tile.seen || tile.image.src) continue;
      const jpeg = await fetchPicture(`thumbnail?${encodeURIComponent(name)}`);
      if (jpeg) tile.image.src = URL.createObjectURL(jpeg);
    }
  }
}
