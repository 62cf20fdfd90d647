import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { launch } from '../../app/actions';
import type { RunRecorder } from '../../app/runRecorder';
import type { Earnings } from '../../progress/settle';
import type { Run } from '../../sim/read';
import { useGuard } from '../focus/useGuard';
import { SaveWarning } from '../overlays/SaveWarning';
import { ReplayButton } from '../replay/ReplayButton';
import { useShell } from '../useShell';
import { Button, Shortcut } from '../widgets/Button';
import { Figures } from '../widgets/Gauges';
import { Icon, Salvage } from '../widgets/Icon';
import { Reading } from '../widgets/Page';
import { Screen } from '../widgets/Screen';
import { clock, nameOfCause, signed, whole } from '../words';
import { BuildIcons } from './Build';
import { DamageBySource, Story } from './Charts';
import { SmallerTide } from './SmallerTide';
import { Unlocks } from './Unlocks';
import { whereabouts } from './whereabouts';

function verdict({ outcome, loss, options }: Run): string {
  if (outcome === 'won') return 'Victory';
  if (!loss) return 'Run ended';
  if (loss.of === 'core') return 'Core destroyed';
  return options.secondShip ? 'Ships destroyed' : 'Ship destroyed';
}

function Takings({ earnings }: { earnings: Earnings }): JSX.Element {
  const { cue } = useShell();
  const { salvage, payments, feats, curseOpened } = earnings;
  useEffect(() => void (feats.length > 0 && cue('unlock')), [feats, cue]);
  return (
    <div class="result-column panel">
      <h2 class="label">
        Salvage <Salvage amount={salvage} />
      </h2>
      <dl class="payments">
        {payments.map(({ label, salvage: paid }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{signed(paid)}</dd>
          </div>
        ))}
      </dl>
      <Unlocks feats={feats} curseOpened={curseOpened} />
    </div>
  );
}

function Report({ recorder }: { recorder: RunRecorder }): JSX.Element {
  const { game } = useShell();
  const { run, earnings } = recorder;
  const { tally } = run;
  const ready = useGuard(recorder);

  return (
    <Screen label="Result" class="dimmed">
      <div class="page result" data-outcome={run.outcome}>
        <div class="page-head">
          <h1>{verdict(run)}</h1>
          {run.loss && (
            <p class="killer with-icon">
              <Icon id="skull" /> by <b>{nameOfCause(run.content, run.loss.cause)}</b>
            </p>
          )}
          <p>{whereabouts(run)}</p>
        </div>
        <Reading label="How the run went" class="result-body">
          <SaveWarning guarded={!ready} />
          <div class="result-figures panel">
            {earnings?.isRecord && <span class="tag record">New record</span>}
            <Figures
              figures={{
                Score: whole(run.score),
                Time: clock(run.ticks),
                Level: whole(run.level),
                Kills: whole(tally.kills),
                'Best throw': whole(tally.bestThrow),
              }}
            />
            {run.options.secondShip && <span class="tag">Two pilots</span>}
            {recorder.assisted && <span class="tag">Assisted</span>}
            {!earnings && <span class="tag">No salvage</span>}
          </div>
          <div class="result-columns">
            {earnings && <Takings earnings={earnings} />}
            <div class="result-column panel">
              <DamageBySource run={run} kind="dealt" rows={6} />
              <DamageBySource run={run} kind="taken" rows={3} />
            </div>
            <div class="result-column panel">
              <h2 class="label">Build</h2>
              {run.world.players.map((player) => (
                <BuildIcons key={player.seat} run={run} player={player} />
              ))}
              <Story run={run} />
            </div>
          </div>
        </Reading>
        <div class="page-foot">
          <Button sound="back" guarded={!ready} onPress={() => game.showTitle()}>
            Title
          </Button>
          <Button guarded={!ready} onPress={() => game.open('workshop')}>
            Workshop
          </Button>
          {run.mode.cursed && (
            <Button guarded={!ready} onPress={() => game.open('hangar')}>
              Hangar
            </Button>
          )}
          <ReplayButton history={recorder.history} guarded={!ready} />
          {run.mode.survival && run.outcome === 'won' && (
            <Button guarded={!ready} onPress={() => game.playOn()}>
              Hold on
            </Button>
          )}
          <SmallerTide />
          <Button
            class="button primary"
            first
            keys="KeyR"
            guarded={!ready}
            onPress={() => launch(game, recorder.plan)}
          >
            Play again <Shortcut code="KeyR" />
          </Button>
        </div>
      </div>
    </Screen>
  );
}

export function Result(): JSX.Element | null {
  const { recorder } = useShell().game;
  return recorder && <Report recorder={recorder} />;
}
