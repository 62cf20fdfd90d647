import type { FunctionComponent, JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { messageOf } from '../app/notices';
import type { Menu } from '../app/screens';
import type { Shell } from '../app/shell';
import { TouchControls } from './controls/TouchControls';
import { useMenuControls } from './focus/useMenuControls';
import { Hud } from './hud/Hud';
import { LabScreen } from './lab/LabScreen';
import { LabContext } from './lab/useLab';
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
import { ReplayScreen } from './replay/ReplayScreen';
import { Cards } from './run/Cards';
import { Pause } from './run/Pause';
import { Result } from './run/Result';
import { Routes } from './run/Routes';
import { Settings } from './settings/Settings';
import { ShellContext, useShell } from './useShell';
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
  replay: ReplayScreen,
};

/** The HUD, the Lab and the menus: everything that may fail and leave the fault screen standing. */
function Screens({ portrait }: { portrait: boolean }): JSX.Element {
  const shell = useShell();
  const { game, input } = shell;
  const { recorder, screen, menus, choice, question, session, lab } = game;
  return (
    <>
      {/* Each new battlefield fades in from black. */}
      <div key={session.backdrop || (lab ?? session.world)} class="curtain" />
      {recorder && (
        <div class="in-play" inert={screen !== 'play'}>
          <Hud
            run={recorder.run}
            input={input}
            store={recorder.plan.bot || game.partner ? null : game.store}
            onPicture={shell.onPicture}
            toScreen={shell.toScreen}
          />
        </div>
      )}
      {lab && (
        <LabContext value={lab}>
          <LabScreen />
        </LabContext>
      )}
      {game.isPiloting && <TouchControls input={input} onPicture={shell.onPicture} />}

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
    </>
  );
}

export function App({ shell }: { shell: Shell }): JSX.Element {
  const { game } = shell;
  const { fault } = game;
  useMenuControls(shell);
  const [portrait, ignorePortrait] = usePortrait(game);
  const [broken, retry] = useErrorBoundary((error: unknown) => {
    console.error(error);
    // Out of the menu that failed, so that Carry on does not lead straight back to it.
    if (game.screen === 'result') game.showTitle();
    else game.back();
    game.setFault({ kind: 'error', cause: messageOf(error) });
  });
  useLayoutEffect(() => void (broken && !fault && retry()));

  return (
    <ShellContext value={shell}>
      {!broken && <Screens portrait={portrait} />}
      {fault ? <FaultScreen fault={fault} /> : portrait && <RotatePrompt onIgnore={ignorePortrait} />}
      <NoticeList notices={game.notices} />
    </ShellContext>
  );
}
