import type { JSX } from 'preact';
import { Button } from './Button';

interface Props {
  names: readonly string[];
  selected: number;
  onSelect: (index: number) => void;
}

export function Tabs({ names, selected, onSelect }: Props): JSX.Element {
  return (
    <div class="tabs" role="tablist">
      {names.map((name, index) => (
        <Button
          key={name}
          class="tab"
          role="tab"
          aria-selected={index === selected}
          first={index === selected}
          sound="move"
          onPress={() => onSelect(index)}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}
