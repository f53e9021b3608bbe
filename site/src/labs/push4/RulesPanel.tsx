import type { VNode } from 'preact';
import { Setting } from '../../ui/fields';
import type { PushFourWork } from './work';

type Rules = PushFourWork['rules'];

export function RulesPanel({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange: (rules: Rules) => void;
}): VNode {
  return (
    <>
      <ul class="prose-list">
        <li>
          A move is a side and a letter, such as <b>NC</b>. The piece enters that row or column, all
          seven cells shift by one, and the far cell drops off. Letter case matters.
        </li>
        <li>
          A move may not use the letter of the opponent’s last move, in either case, from any side.
        </li>
        <li>Four in a row, column or diagonal wins.</li>
      </ul>
      <h3>Endings that we add</h3>
      <p>
        The original rules stop there. Here, a push that completes only the opponent’s four loses.
      </p>
      <Setting
        label="A push that gives both sides four"
        value={rules.bothFours}
        choices={{
          draw: ['Is a draw', 'Neither four came first.'],
          mover: ['Wins for the mover', 'Making your own four is all that counts.'],
          opponent: ['Wins for the opponent', 'Completing the opponent’s four always loses.'],
        }}
        onChange={(bothFours) => onChange({ ...rules, bothFours })}
      />
      <Setting
        label="The third occurrence of a position"
        value={rules.repetition ? 'draws' : 'continues'}
        choices={{
          draws: ['Is a draw', 'A position is the board, the side to move and the barred letter.'],
          continues: ['Changes nothing', 'A game may then go on for ever.'],
        }}
        onChange={(choice) => onChange({ ...rules, repetition: choice === 'draws' })}
      />
    </>
  );
}
