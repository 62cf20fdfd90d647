import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { exportSave } from '../../app/files';
import type { Game } from '../../app/game';
import type { Fault, Question } from '../../app/screens';
import { useShell } from '../useShell';
import { Button } from '../widgets/Button';
import { Screen } from '../widgets/Screen';

export function QuestionScreen({ question }: { question: Question }): JSX.Element {
  const { game } = useShell();
  const proceed = (): void => {
    game.ask(null);
    question.onProceed();
  };
  return (
    <Screen label={question.title} class="dimmed">
      <div class="dialog panel scrolls">
        <h1>{question.title}</h1>
        <p>{question.text}</p>
        {question.differences && (
          <table class="table">
            <thead>
              <tr>
                <td />
                <th scope="col">Now</th>
                <th scope="col">After</th>
              </tr>
            </thead>
            <tbody>
              {question.differences.map(({ label, current, incoming }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>{current}</td>
                  <td>{current === incoming ? incoming : <b>{incoming}</b>}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <div class="dialog-buttons">
          <Button first sound="back" onPress={() => game.ask(null)}>
            Cancel
          </Button>
          <Button class="button primary" onPress={proceed}>
            {question.proceed}
          </Button>
        </div>
      </div>
    </Screen>
  );
}

const FAULT_WORDS: Readonly<Record<Fault['kind'], { title: string; advice: string }>> = {
  load: {
    title: 'Breakline could not load',
    advice: 'Check your connection, then reload. Your save is untouched.',
  },
  graphics: {
    title: 'The picture was interrupted',
    advice:
      'The browser reset its graphics. The game is paused and should be back in a moment. If it is not, reload.',
  },
  error: {
    title: 'Something went wrong',
    advice:
      'What you have earned is saved. After a reload, Continue resumes a campaign from the start of its sector.',
  },
};

export function FaultScreen({ fault }: { fault: Fault }): JSX.Element {
  const { game } = useShell();
  const { title, advice } = FAULT_WORDS[fault.kind];
  return (
    <Screen label={title} class="opaque">
      <div class="dialog panel scrolls">
        <h1>{title}</h1>
        {fault.cause && <p class="fault-cause">{fault.cause}</p>}
        <p>{advice}</p>
        <div class="dialog-buttons">
          {fault.kind === 'error' && <Button onPress={() => game.setFault(null)}>Carry on</Button>}
          <Button onPress={() => exportSave(game)}>Export save</Button>
          {/* Without the address's mode, which would start a new run. */}
          <Button class="button primary" onPress={() => location.replace(location.pathname)}>
            Reload
          </Button>
        </div>
      </div>
    </Screen>
  );
}

const PORTRAIT =
  '(orientation: portrait) and (max-width: 600px), (orientation: portrait) and (pointer: coarse)';

/** Whether to ask for a turn of the device, and a way to stop asking. Turning it upright pauses the game. */
export function usePortrait(game: Game): [boolean, () => void] {
  const [portrait, setPortrait] = useState(false);
  const [ignored, setIgnored] = useState(false);
  useLayoutEffect(() => {
    if (ignored) return undefined;
    const query = matchMedia(PORTRAIT);
    const follow = (): void => {
      if (query.matches) game.pause();
      setPortrait(query.matches);
    };
    follow();
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, [game, ignored]);
  return [portrait && !ignored, () => setIgnored(true)];
}

export function RotatePrompt({ onIgnore }: { onIgnore: () => void }): JSX.Element {
  return (
    <Screen label="Rotate your device" class="opaque">
      <div class="dialog rotate">
        <span class="rotate-phone" aria-hidden="true" />
        <h1>Rotate your device</h1>
        <p>Breakline plays best in landscape.</p>
        <Button onPress={onIgnore}>Play anyway</Button>
      </div>
    </Screen>
  );
}
