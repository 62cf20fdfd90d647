import type { JSX } from 'preact';
import { whole } from '../words';
import { pictureOf } from './pictures';

export function Icon({ id }: { id: string }): JSX.Element {
  return <img class="icon" src={pictureOf(`icons/${id}`)?.href} alt="" draggable={false} />;
}

export function Salvage({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="salvage">
      <Icon id="salvage" />
      {whole(amount)}
      <span class="visually-hidden"> salvage</span>
    </span>
  );
}
