import type { JSX } from 'preact';
import { offerToReplaceSave } from '../../app/actions';
import { download, exportSave, readFile } from '../../app/files';
import { readSave } from '../../formats/save';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { useFilePicker } from '../widgets/useFilePicker';
import { Row } from './Rows';

export function SaveTab(): JSX.Element {
  const { game } = useShell();
  const { trouble, backup, blank, unreadableText } = game.store;
  const [field, pick] = useFilePicker('.json', async (file) => {
    const save = await readFile(game, file, readSave);
    if (save) offerToReplaceSave(game, save, 'Import');
  });

  return (
    <>
      {field}
      {trouble && <p class="locked">{trouble.message}</p>}
      <Row name="Export" hint="Download your progress and settings as a file.">
        <Button class="button small" onPress={() => exportSave(game)}>
          Export save
        </Button>
      </Row>
      <Row name="Import" hint="You see what a file would replace before it does.">
        <Button class="button small" onPress={pick}>
          Import save
        </Button>
      </Row>
      {backup && (
        <Row name="Backup" hint="Your save as it was before it was last replaced.">
          <Button class="button small" onPress={() => offerToReplaceSave(game, backup, 'Restore')}>
            Restore backup
          </Button>
        </Row>
      )}
      {unreadableText !== null && (
        <Row name="Unreadable save" hint="Download it exactly as it is stored.">
          <Button class="button small" onPress={() => download('breakline-unreadable.json', unreadableText)}>
            Download
          </Button>
        </Row>
      )}
      <Row name="Start afresh" hint="Your present save becomes the backup.">
        <Button class="button small danger" onPress={() => offerToReplaceSave(game, blank, 'Erase')}>
          Erase save
        </Button>
      </Row>
    </>
  );
}
