import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { codex, type CodexSectionId } from '../../progress/codex';
import { Portrait } from '../widgets/Portrait';
import { useShell } from '../useShell';
import { Icon } from '../widgets/Icon';
import { MapPreview } from '../widgets/MapPreview';
import { Page, Reading } from '../widgets/Page';
import { Price } from '../widgets/Price';
import { Tabs } from '../widgets/Tabs';
import { mapOf } from '../words';

const WITH_ICONS: readonly CodexSectionId[] = ['weapons', 'upgrades', 'keystones', 'objectives'];

function Emblem({ section, id }: { section: CodexSectionId; id: string }): JSX.Element {
  const map = mapOf(useShell().game.content, id);
  if (section === 'maps' && map) return <MapPreview map={map} />;
  return WITH_ICONS.includes(section) ? <Icon id={id} /> : <Portrait id={id} />;
}

export function Codex(): JSX.Element {
  const { content, store } = useShell().game;
  const [selected, select] = useState(0);
  const sections = codex(store.save, content);
  const section = sections[selected];
  const everything = sections.flatMap(({ entries }) => entries);
  const metFirst = [...section.entries].sort((first, second) => Number(second.met) - Number(first.met));

  return (
    <Page
      title="Codex"
      aside={
        <p>
          {everything.filter(({ met }) => met).length} of {everything.length} known
        </p>
      }
    >
      <div class="codex-tabs">
        <Tabs names={sections.map(({ name }) => name)} selected={selected} onSelect={select} />
      </div>
      <Reading key={section.id} label={section.name}>
        <ul class="entries">
          {metFirst.map(({ id, name, summary, tag, notes = [], price, met }) => (
            <li key={id} class="entry codex-entry" data-met={met}>
              <Emblem section={section.id} id={id} />
              <span class="entry-text">
                <strong>
                  {met ? name : 'Unknown'} {tag && <span class="label">{tag}</span>}
                </strong>
                <span class="muted">{met ? summary : 'Not yet met.'}</span>
                {met &&
                  notes.map(({ label, text }) => (
                    <span key={label} class="codex-note">
                      <b>{label}:</b> {text}
                    </span>
                  ))}
                {met && price && <Price text={price} />}
              </span>
            </li>
          ))}
        </ul>
      </Reading>
    </Page>
  );
}
