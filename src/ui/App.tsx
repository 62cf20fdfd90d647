import type { FunctionComponent, JSX } from 'preact';
import type { Menu } from '../app/screens';
import type { Shell } from '../app/shell';
import { TouchControls } from './controls/TouchControls';
import { useMenuControls } from './focus/useMenuControls';
import { Hud } from './hud/Hud';
import { LabScreen } from './lab/LabScreen';
import { Codex } from './menus/Codex';
import { CustomMap } from './menus/CustomMap';
import { Daily } from './menus/Daily';
import { Feats } from './menus/Feats';
import { Flood } from './menus/Flood';
import { Hangar } from './menus/Hangar';
import { Records } from './menus/Records';
import { Title } from './menus/Title';
import { Workshop } from './menus/Workshop';
import { FaultScreen, QuestionScreen, RotatePrompt, usePortrait } from './overlays/Dialogs';
import { NoticeList } from './overlays/NoticeList';
import { Cards } from './run/Cards';
import { Pause } from './run/Pause';
import { Result } from './run/Result';
import { Routes } from './run/Routes';
import { Settings } from './settings/Settings';
import { ShellContext, useChanges } from './useShell';
import { Covered } from './widgets/Screen';
import './menus/menus.css';
import './overlays/overlays.css';
import './run/run.css';

const MENUS: Readonly<Record<Menu, FunctionComponent>> = {
  title: Title,
  hangar: Hangar,
  daily: Daily,
  flood: Flood,
  custom: CustomMap,
  workshop: Workshop,
  feats: Feats,
  records: Records,
  codex: Codex,
  settings: Settings,
  pause: Pause,
  result: Result,
};

export function App({ shell }: { shell: Shell }): JSX.Element {
  const { game, input } = shell;
  const { recorder, screen, menus, choice, question, fault, session, lab } = game;
  useChanges(game.changes);
  useMenuControls(shell);
  const [portrait, ignorePortrait] = usePortrait(game);

  return (
    <ShellContext value={shell}>
      {/* Each new battlefield fades in from black. */}
      <div key={session.backdrop || (lab ?? session.world)} class="curtain" />
      {recorder && (
        <div class="in-play" inert={screen !== 'play'}>
          <Hud
            run={recorder.run}
            input={input}
            store={recorder.plan.bot ? null : game.store}
            onPicture={shell.onPicture}
            toScreen={shell.toScreen}
          />
        </div>
      )}
      {lab && <LabScreen lab={lab} />}
      {game.isPiloting && <TouchControls input={input} />}

      {menus.map((menu) => {
        const Component = MENUS[menu];
        return (
          <Covered key={menu} value={menu !== screen || portrait}>
            <Component />
          </Covered>
        );
      })}
      {recorder && choice && screen === 'cards' && choice.type !== 'route' && (
        <Cards run={recorder.run} choice={choice} />
      )}
      {recorder && screen === 'route' && choice?.type === 'route' && (
        <Routes run={recorder.run} choice={choice} />
      )}
      {question && screen === 'question' && !portrait && <QuestionScreen question={question} />}
      {fault ? <FaultScreen fault={fault} /> : portrait && <RotatePrompt onIgnore={ignorePortrait} />}
      <NoticeList notices={game.notices} />
    </ShellContext>
  );
}
