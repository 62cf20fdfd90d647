import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import template from '../../../assets/maps/template.tmj?raw';
import { download, openFile } from '../../app/files';
import { readMap } from '../../formats/map';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { MapPreview } from '../widgets/MapPreview';
import { Page, Reading } from '../widgets/Page';
import { Tabs } from '../widgets/Tabs';
import { useFilePicker } from '../widgets/useFilePicker';

const TEMPLATE_NAME = 'breakline-template.tmj';

/** One template holds what every objective needs, and a property of the map chooses among them. */
function templateFor(objective: string): string {
  return template.replace('"value": "pylons"', `"value": "${objective}"`);
}

export function CustomMap(): JSX.Element {
  const { game } = useShell();
  const [field, pick] = useFilePicker('.tmj,.tmx,.json,.xml', (file) => void openFile(game, file, 'map'));
  const [selected, select] = useState(0);
  const [{ objectives }] = game.content.sectors;
  const { id } = objectives[selected];
  const map = useMemo(
    () => readMap(new TextEncoder().encode(templateFor(id)), TEMPLATE_NAME, game.content),
    [id, game],
  );
  return (
    <Page
      title="Custom map"
      actions={
        <>
          <Button onPress={() => download(TEMPLATE_NAME, templateFor(id))}>Get template</Button>
          <Button class="button primary" onPress={pick}>
            Open a map
          </Button>
        </>
      }
    >
      {field}
      <Tabs names={objectives.map(({ name }) => name)} selected={selected} onSelect={select} />
      <Reading label="How to make a map" class="custom">
        <div class="drop-zone">
          <MapPreview map={map} />
          <p>
            Drop a <b>.tmj</b> or <b>.tmx</b> file anywhere on the game
          </p>
        </div>
        <ol class="steps">
          <li>Choose an objective, get its template and open it in Tiled, the free map editor.</li>
          <li>
            Draw lanes as polylines, from the Core to the gate. Move the rocks, and what is marked for the
            objective.
          </li>
          <li>
            Save it and open it here. It plays as one sector with your hangar's ship, and earns no salvage.
          </li>
        </ol>
      </Reading>
    </Page>
  );
}
