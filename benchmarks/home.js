import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";

/**
 * A folder that lasts for this run, and in which the program keeps all that it saves.
 * @returns {string}
 */
export function makeHome() {
  const home = mkdtempSync(`${tmpdir()}/emberscope-`);
  for (const kind of ["CONFIG", "DATA", "STATE", "CACHE"]) process.env[`XDG_${kind}_HOME`] = `${home}/${kind}`;
  process.on("exit", () => rmSync(home, { recursive: true, force: true }));
  return home;
}
