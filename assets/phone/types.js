// What the program sends. src/app/application/phone/phone_json.cpp writes it.

/**
 * @typedef {object} State
 * @property {string} scene
 * @property {string} title
 * @property {string} coming The title of a scene that waits for its beat, or empty.
 * @property {boolean} starred
 * @property {boolean} held
 * @property {string} flame
 * @property {boolean} calm
 * @property {number} brightness
 * @property {boolean} blackout
 * @property {{name: string, title: string, on: boolean}[]} moods
 * @property {Player | null} player
 * @property {string} undo What undo would take back, or empty.
 * @property {number} lists Changes whenever the lists do.
 */

/**
 * @typedef {object} Player
 * @property {string} title
 * @property {string} artist
 * @property {string} program Empty for emberscope's own player.
 * @property {boolean} playing
 * @property {number} seconds
 * @property {number} length 0 where there is no seeking.
 * @property {number | null} volume Null where it cannot be set.
 * @property {boolean} shuffle
 */

/** @typedef {{name: string, title: string, starred: boolean}} Scene */
/** @typedef {{number: number, title: string, artist: string}} Track */
/** @typedef {{tracks: Track[], length: number, current: number}} Queue */
/** @typedef {{scenes: Scene[], queue: Queue}} Lists */

export {};
