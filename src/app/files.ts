// Files that the player hands over or takes away. One that is refused changes nothing.
import { FormatError } from '../formats/error';
import { FILE_LIMITS } from '../formats/limits';
import { readMap } from '../formats/map';
import type { Lab } from '../lab/lab';
import { launch } from './actions';
import type { Game } from './game';
import { messageOf } from './notices';

const BYTES_PER_MEGABYTE = 1024 * 1024;
/** The browser reads the address some time after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** Returns what `read` makes of the file, or null after telling the player what is wrong with it. */
export async function readFile<Value>(
  game: Game,
  file: File,
  read: (bytes: Uint8Array, name: string) => Value,
): Promise<Value | null> {
  try {
    if (file.size > FILE_LIMITS.megabytes * BYTES_PER_MEGABYTE) {
      throw new FormatError(`it is larger than ${FILE_LIMITS.megabytes} MB`);
    }
    return read(new Uint8Array(await file.arrayBuffer()), file.name);
  } catch (error) {
    game.notices.post(`Cannot use ${file.name}: ${messageOf(error)}`);
    return null;
  }
}

export async function playMapFile(game: Game, file: File): Promise<void> {
  const map = await readFile(game, file, readMap);
  if (map) launch(game, { mode: 'campaign', map });
}

export async function openScenarioFile(game: Game, lab: Lab, file: File): Promise<void> {
  await readFile(game, file, (bytes, name) => lab.openFile(bytes, name));
}

/** A dropped file is a map, except in the Lab, where only one with Tiled's own extension is. */
export function acceptDroppedFiles(game: Game): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    // Otherwise the browser leaves the game to show the file.
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    if (game.lab && !/\.tm[jx]$/i.test(file.name)) void openScenarioFile(game, game.lab, file);
    else void playMapFile(game, file);
  });
}

export function download(name: string, contents: BlobPart): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([contents], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

export function exportSave(game: Game): void {
  download('breakline-save.json', game.store.exportText());
}
