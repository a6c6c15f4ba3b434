// The section called Music.

import { element, find, light, make, onTap, slider, whenChanged } from "./widgets.js";

/** @import {Player, Queue, Track} from "./types.js" */

onTap(element("previous-track"), () => "previous track");
onTap(element("next-track"), () => "next track");
const playOrPause = onTap(element("pause"), () => "pause");
const shuffle = onTap(element("shuffle"), (on) => `shuffle ${!on}`);
const seek = find("seek", HTMLInputElement);
const showPlace = slider(seek, "seek", "change");
const showVolume = slider(find("volume", HTMLInputElement), "volume");

/** @param {number} seconds */
const clockTime = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Player} player */
function showPlayer(player) {
  element("track-title").textContent = player.title || "No title";
  element("track-artist").textContent = [player.artist, player.program && `in ${player.program}`].filter(Boolean).join(", ");
  element("seek-row").hidden = player.length === 0;
  element("track-time").textContent = `${clockTime(player.seconds)} / ${clockTime(player.length)}`;
  seek.max = String(player.length);
  showPlace(player.seconds);
  element("volume-row").hidden = player.volume === null;
  showVolume(player.volume ?? 0);
  light(shuffle, player.shuffle);
  playOrPause.setAttribute("aria-label", player.playing ? "Pause" : "Play");
  find("pause-icon", SVGElement).setAttribute("href", player.playing ? "#i-pause" : "#i-play");
}

/**
 * @param {Track} track
 * @param {number} current
 */
function queueRow({ number, title, artist }, current) {
  const words = [make("span", "", title), make("span", "faint", artist)];
  const row = make("li", "", onTap(make("button", "bare track", ...words), () => `play track ${number}`));
  row.setAttribute("aria-current", String(number === current));
  if (number !== current && number !== current + 1) {
    // One that comes from above leaves its place to the rest.
    const place = number < current ? current : current + 1;
    row.append(onTap(make("button", "bare", "Play next"), () => `move track ${number} to ${place}`));
  }
  return row;
}

const showQueue = whenChanged((/** @type {Queue} */ { tracks, length, current }) => {
  element("queue").replaceChildren(...tracks.map((track) => queueRow(track, current)));
  element("queue-rest").textContent = length > tracks.length ? `${length - tracks.length} more are in the queue.` : "";
});

/**
 * @param {Player | null} player
 * @param {Queue} queue
 */
export function updateMusic(player, queue) {
  element("player").hidden = !player;
  element("no-player").hidden = Boolean(player) || queue.length > 0;
  if (player) showPlayer(player);
  showQueue(queue);
}
