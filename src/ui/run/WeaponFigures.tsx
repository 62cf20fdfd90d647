import type { JSX } from 'preact';
import type { Figure } from '../../content/cards';
import './weaponFigures.css';

export function WeaponFigures({ figures }: { figures: readonly Figure[] }): JSX.Element {
  return (
    <span class="weapon-figures">
      {figures.map(({ name, value, unit }) => (
        <span key={name}>
          {name}{' '}
          <b>
            {value}
            {unit}
          </b>{' '}
        </span>
      ))}
    </span>
  );
}
