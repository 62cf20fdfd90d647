import type { JSX } from 'preact';
import type { SaveStore } from '../../app/storage';
import type { Input } from '../../input';
import type { Prompt } from '../../progress/tutorial';
import { KeyGlyph } from '../controls/KeyGlyph';
import { lessonText } from './lessonText';
import { useReading, type Watch } from './watch';

const readPrompt = ({ tutor }: Watch): Prompt | null => tutor.prompt;

export function Lesson({
  watch,
  input,
  store,
}: {
  watch: Watch;
  input: Input;
  store: SaveStore;
}): JSX.Element {
  const prompt = useReading(watch, readPrompt);
  const text = prompt && lessonText(prompt, input.device, store.save.settings, input.isGripLatched);
  return (
    <div aria-live="polite" data-fades>
      {prompt && text && (
        <div
          key={`${prompt.lesson} ${prompt.halfway}`}
          class="hud-lesson hud-panel"
          data-lesson={prompt.lesson}
          data-done={prompt.done}
        >
          {text.controls.map((action) => (
            <KeyGlyph key={action} input={input} action={action} />
          ))}
          <p>{text.words}</p>
        </div>
      )}
    </div>
  );
}
