import { Fragment, type JSX } from 'preact';
import { quitToTitle } from '../../app/actions';
import { canWait } from '../../app/plan';
import { isTutorialDone, skipTutorial } from '../../progress/tutorial';
import type { Named, Run } from '../../sim/read';
import { Reminders } from '../controls/Reminders';
import { CrewControls } from '../pilots/CrewControls';
import { PilotMark } from '../pilots/PilotMark';
import { Vacancy } from '../pilots/Vacancy';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Figures } from '../widgets/Gauges';
import { Icon } from '../widgets/Icon';
import { Reading } from '../widgets/Page';
import { Screen } from '../widgets/Screen';
import { clock, whole } from '../words';
import { BuildList } from './Build';
import { SmallerTide } from './SmallerTide';
import { whereabouts } from './whereabouts';
import './pause.css';

function Rules({ rules }: { rules: readonly Named[] }): JSX.Element {
  return (
    <>
      {rules.map(({ id, name, summary }) => (
        <p key={id} class="with-icon pause-twist">
          <Icon id="curse" /> <b>{name}</b> <span class="muted">{summary}</span>
        </p>
      ))}
    </>
  );
}

function Standing({ run }: { run: Run }): JSX.Element {
  const { input } = useShell();
  const { content, options, sector } = run;
  const { players } = run.world;
  const twists = content.twists.filter(({ id }) => id === sector.route.twist || options.twists.includes(id));
  return (
    <Reading label="Your build" class="pause-build">
      <Figures
        figures={{
          Score: whole(run.score),
          Level: whole(run.level),
          Kills: whole(run.tally.kills),
          Time: clock(run.ticks),
        }}
      />
      {input.second.station && <CrewControls />}
      <Rules rules={twists} />
      {players.map((player) => (
        <Fragment key={player.seat}>
          {players.length > 1 && (
            <h2 class="pilot-heading">
              <PilotMark seat={player.seat} /> {player.ship.kind.name}
            </h2>
          )}
          <BuildList run={run} player={player} />
        </Fragment>
      ))}
      <Rules rules={content.curses.slice(0, options.curse)} />
    </Reading>
  );
}

export function Pause(): JSX.Element {
  const { game, input } = useShell();
  const { recorder } = game;
  const endRun = (): void =>
    game.ask({
      title: 'End this run?',
      text: recorder?.earns
        ? 'It cannot be continued. You keep the salvage it has earned.'
        : 'It cannot be continued.',
      proceed: 'End run',
      onProceed: () => game.endRun(),
    });
  const skipLessons = (): void => {
    game.store.update(skipTutorial);
    game.back();
  };

  return (
    <Screen label="Paused" class="dimmed">
      <div class="page">
        <div class="page-head">
          <h1>Paused</h1>
          {recorder && <p>{whereabouts(recorder.run)}</p>}
        </div>
        <div class="pause">
          <div class="pause-menu scrolls">
            <Button class="button primary" first unavailable={game.lacksPartner} onPress={() => game.back()}>
              Resume
            </Button>
            {game.lacksPartner && <Vacancy />}
            <SmallerTide />
            <Button onPress={() => game.open('settings')}>Settings</Button>
            {recorder && !recorder.plan.bot && !game.partner && !isTutorialDone(game.store.save) && (
              <Button onPress={skipLessons}>Skip tutorial</Button>
            )}
            {recorder && <Button onPress={endRun}>End run</Button>}
            {(!recorder?.earns || canWait(recorder.plan)) && (
              <Button onPress={() => quitToTitle(game)}>Quit to title</Button>
            )}
            {recorder?.resumable && (
              <p class="muted">
                Continue will resume from{' '}
                {recorder.run.sector.stage === 'cleared' ? 'here' : 'the start of this sector'}.
              </p>
            )}
            {game.partner !== 'person' && <Reminders input={input} />}
          </div>
          {recorder && <Standing run={recorder.run} />}
        </div>
      </div>
    </Screen>
  );
}
