// Starts the page: its tabs, undo and the message box, and what follows the show.

import { follow } from "./connection.js";
import { updateMusic } from "./music.js";
import { loadThumbnails, updateScenes } from "./scenes.js";
import { updateShow, watchPicture } from "./show.js";
import { command, element, find, light, tell } from "./widgets.js";

const tabs = [...document.querySelectorAll("nav [data-section]")];
for (const chosen of tabs) {
  chosen.addEventListener("click", () => {
    for (const tab of tabs) {
      light(tab, tab === chosen);
      element(tab.getAttribute("data-section") ?? "").hidden = tab !== chosen;
    }
  });
}

const undo = find("undo", HTMLButtonElement);
undo.addEventListener("click", async () => {
  const step = undo.title;
  if (await command("undo")) tell(`Undid ${step}`);
});

const message = find("message", HTMLInputElement);
element("message-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (!message.value.trim() || !(await command(`message.text=${message.value}`))) return;
  message.value = "";
  message.blur();
});

/** @param {string} trouble */
function showTrouble(trouble) {
  element("connection").textContent = trouble;
  element("connection").hidden = !trouble;
  for (const part of document.querySelectorAll("main, .changes, nav, .caption")) {
    part.toggleAttribute("inert", Boolean(trouble));
  }
}

follow((state, lists) => {
  updateShow(state);
  updateScenes(lists.scenes, state.scene);
  updateMusic(state.player, lists.queue);
  undo.title = state.undo;
  undo.disabled = !state.undo;
}, showTrouble);
watchPicture();
loadThumbnails();
