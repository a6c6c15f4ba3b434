// The picture, the buttons that change it, and the section called Show.

import { fetchPicture, inSight, pause } from "./connection.js";
import { element, find, icon, light, make, onTap, slider, whenChanged } from "./widgets.js";

/** @import {State} from "./types.js" */

onTap(element("back"), () => "back");
onTap(element("next"), () => "next scene");
onTap(element("star"), () => "star");
const hold = onTap(element("hold"), (held) => `set director.on ${held}`);
const calm = onTap(element("calm"), (on) => `set master.calm ${!on}`);
const blackout = onTap(element("blackout"), (on) => `set show.blackout ${!on}`);
const showBrightness = slider(find("brightness", HTMLInputElement), "set master.brightness");

/** @type {Map<string, HTMLElement>} */
const flameButtons = new Map();
for (const [kind, ending] of [["Flames", ""], ["Embers", "-subtle"], ["Sparks", "-fast"]]) {
  element("flames").append(make("span", "", kind));
  for (const way of ["up", "down", "left", "right"]) {
    const button = onTap(make("button", way, icon(kind.toLowerCase())), () => `set flame.mode ${way}${ending}`);
    button.setAttribute("aria-label", `${kind} ${way}`);
    flameButtons.set(way + ending, button);
    element("flames").append(button);
  }
}

const showMoods = whenChanged((/** @type {State["moods"]} */ moods) => {
  element("moods").replaceChildren(
    ...moods.map(({ name, title, on }) => {
      const button = onTap(make("button", "", title), () => `set director.set ${on ? "none" : name}`);
      light(button, on);
      return button;
    }),
  );
});

/** @param {State} state */
export function updateShow(state) {
  element("title").textContent = state.coming ? `${state.coming}…` : state.title;
  light(element("star"), state.starred);
  light(hold, state.held);
  light(calm, state.calm);
  light(blackout, state.blackout);
  for (const [flame, button] of flameButtons) light(button, flame === state.flame);
  showBrightness(state.brightness);
  showMoods(state.moods);
}

/** About ten pictures a second, or as many as the Wi-Fi carries. */
export async function watchPicture() {
  const canvas = find("picture", HTMLCanvasElement);
  for (;;) {
    await inSight();
    const [jpeg] = await Promise.all([fetchPicture("picture"), pause(90)]);
    const picture = jpeg && (await createImageBitmap(jpeg).catch(() => null));
    if (!picture) {
      await pause(300);
      continue;
    }
    [canvas.width, canvas.height] = [picture.width, picture.height];
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
    picture.close();
  }
}
