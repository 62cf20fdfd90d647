import type { JSX } from 'preact';
import { offerToReplaceSave } from '../../app/actions';
import { download, exportSave, openFile } from '../../app/files';
import type { Save } from '../../formats/save';
import { describeWaiting } from '../../progress/waiting';
import { TEMPORARY_SAVE } from '../overlays/SaveWarning';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { useFilePicker } from '../widgets/useFilePicker';
import { whole } from '../words';
import { Row } from './Rows';

function describe({ progress: { totals, salvage, feats }, suspended }: Save): string {
  const counts = `Runs ${whole(totals.runs)} · Feats ${feats.length} · Salvage ${whole(salvage)}`;
  return suspended ? `${counts} · ${describeWaiting(suspended)}` : counts;
}

export function SaveTab(): JSX.Element {
  const { game } = useShell();
  const { trouble, isTemporary, backups, blank, unreadableText, setAside } = game.store;
  const unreadable = unreadableText === null ? setAside : [...new Set([...setAside, unreadableText])];
  const [field, pick] = useFilePicker('.json', (file) => void openFile(game, file, 'save'));

  return (
    <>
      {field}
      {trouble && <p class="locked">{trouble.message}</p>}
      {isTemporary && <p class="locked">{TEMPORARY_SAVE}</p>}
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
      {backups.map((backup, index) => (
        <Row key={index} name={index === 0 ? 'Latest backup' : 'Older backup'} hint={describe(backup)}>
          <Button class="button small" onPress={() => offerToReplaceSave(game, backup, 'Restore')}>
            Restore backup
          </Button>
        </Row>
      ))}
      {unreadable.map((text, index) => (
        <Row key={index} name="Unreadable save" hint="Download it exactly as it is stored.">
          <Button class="button small" onPress={() => download('breakline-unreadable.json', text)}>
            Download
          </Button>
        </Row>
      ))}
      <Row name="Start afresh" hint="Your present save becomes a backup.">
        <Button class="button small danger" onPress={() => offerToReplaceSave(game, blank, 'Erase')}>
          Erase save
        </Button>
      </Row>
    </>
  );
}
