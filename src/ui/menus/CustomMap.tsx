import type { JSX } from 'preact';
import template from '../../../assets/maps/template.tmj?raw';
import { download, openFile } from '../../app/files';
import { readMap } from '../../formats/map';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { MapPreview } from '../widgets/MapPreview';
import { Page, Reading } from '../widgets/Page';
import { useFilePicker } from '../widgets/useFilePicker';

const TEMPLATE_NAME = 'breakline-template.tmj';

export function CustomMap(): JSX.Element {
  const { game } = useShell();
  const [field, pick] = useFilePicker('.tmj,.tmx,.json,.xml', (file) => void openFile(game, file, 'map'));
  return (
    <Page
      title="Custom map"
      actions={
        <>
          <Button onPress={() => download(TEMPLATE_NAME, template)}>Get template</Button>
          <Button class="button primary" first onPress={pick}>
            Open a map
          </Button>
        </>
      }
    >
      {field}
      <Reading label="How to make a map" class="custom">
        <div class="drop-zone">
          <MapPreview map={readMap(new TextEncoder().encode(template), TEMPLATE_NAME, game.content)} />
          <p>
            Drop a <b>.tmj</b> or <b>.tmx</b> file anywhere on the game
          </p>
        </div>
        <ol class="steps">
          <li>Get the template and open it in Tiled, the free map editor.</li>
          <li>Draw lanes as polylines, from the Core to the gate. Place pylons and rocks.</li>
          <li>
            Save it and open it here. It plays as one sector with your hangar's ship, and earns no salvage.
          </li>
        </ol>
      </Reading>
    </Page>
  );
}
