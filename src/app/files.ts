// Files that the player hands over or takes away. One that is refused changes nothing.
import { type FileKind, kindOfFile } from '../formats/fileKind';
import { readMap } from '../formats/map';
import { readSave } from '../formats/save';
import { readScenario } from '../formats/scenario';
import { checkFileSize } from '../formats/text';
import { launch, leaveRun, offerToReplaceSave } from './actions';
import type { Game } from './game';
import { messageOf } from './notices';

/** The browser reads the address some time after the click. */
const DOWNLOAD_MILLISECONDS = 60_000;

const OPENERS: Readonly<Record<FileKind, (game: Game, bytes: Uint8Array, name: string) => void>> = {
  save: (game, bytes) => offerToReplaceSave(game, readSave(bytes), 'Import'),
  map: (game, bytes, name) => launch(game, { mode: 'campaign', map: readMap(bytes, name, game.content) }),
  scenario(game, bytes, name) {
    if (game.lab) return game.lab.openFile(bytes, name);
    // Read first, so that a bad one is refused before the player is taken anywhere.
    readScenario(bytes, game.content);
    leaveRun(game, () => game.openLab().openFile(bytes, name));
  },
};

/** Sends a file wherever its kind belongs. One too damaged to tell is refused as the kind that was `expected`. */
export async function openFile(game: Game, file: File, expected: FileKind): Promise<void> {
  try {
    checkFileSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    OPENERS[kindOfFile(bytes) ?? expected](game, bytes, file.name);
  } catch (error) {
    game.notices.post(`Cannot use ${file.name}: ${messageOf(error)}`);
  }
}

export function acceptDroppedFiles(game: Game): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    // Otherwise the browser leaves the game to show the file.
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    void openFile(game, file, game.lab && !/\.tm[jx]$/i.test(file.name) ? 'scenario' : 'map');
  });
}

/** Anything but a Blob, which has a type of its own, goes as JSON. */
export function download(name: string, contents: BlobPart): void {
  const link = document.createElement('a');
  const file = contents instanceof Blob ? contents : new Blob([contents], { type: 'application/json' });
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

export function exportSave(game: Game): void {
  download('breakline-save.json', game.store.exportText());
}
