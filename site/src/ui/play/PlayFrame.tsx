import { ChartSpline, Eye, RotateCcw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Drawer } from '../../shell/Drawer';
import { LabFrame } from '../../shell/LabFrame';
import type { Update, WorkHandle } from '../../shell/work/use-work';
import { PieceIcon } from '../boards/Piece';
import { captionOf, Narration } from '../Explanation';
import { Select } from '../fields';
import { Timeline } from '../Timeline';
import { CoachActions, CoachNote } from './CoachActions';
import { GameActions, SideLineNote } from './GameActions';
import { moveTable } from './move-table';
import { MoveEntry } from './MoveEntry';
import { MoveList } from './MoveList';
import './play.css';
import { MarkSign, ReviewPane } from './ReviewPane';
import { statusOf } from './status';
import type { Coach } from './use-coach';
import { useComputer } from './use-computer';
import { nameOf, type Game } from './use-game';
import type { PlayWork, Seat } from './work';

/** How one game's moves are written and read. */
export interface Notation {
  label: (move: string) => string;
  /** In a sentence. */
  describe: (move: string) => string;
  example: string;
  read: (text: string) => Promise<string[]>;
}

interface Props {
  title: string;
  game: Game;
  coach: Coach;
  update: Update<PlayWork>;
  handle: WorkHandle;
  notation: Notation;
  bestLevel: string;
  /** What the side to move should know. */
  advice: string;
  toolbar?: ComponentChildren;
  drawers: Drawer[];
  /** The board. */
  children: ComponentChildren;
}

/** All of a play page but its board. */
export function PlayFrame(props: Props): VNode {
  const { game, coach, update, notation } = props;
  const computer = useComputer(game);
  const status = statusOf(game, computer.isThinking, notation.describe, props.advice);
  return (
    <LabFrame
      title={props.title}
      work={props.handle}
      ready
      toolbar={
        <>
          <GameControls game={game} update={update} bestLevel={props.bestLevel} />
          {props.toolbar}
        </>
      }
      drawers={props.drawers}
      aside={
        <>
          <SideLineNote game={game} />
          <Narration {...status}>
            <CoachNote game={game} coach={coach} notation={notation} />
            <div class="row">
              <GameActions game={game} computer={computer} />
              <CoachActions game={game} coach={coach} notation={notation} />
            </div>
          </Narration>
          <MoveList
            game={game}
            label={notation.label}
            markOf={(index) => <MarkSign review={coach.reviews[index]} />}
          />
          <MoveEntry game={game} example={notation.example} read={notation.read} />
        </>
      }
      timeline={
        <Timeline
          step={game.ply}
          last={game.moves.length}
          onSeek={(ply) => game.seek(ply)}
          unit="move"
          pace={1.4}
          table={() => moveTable(game.moves.map(notation.label))}
        />
      }
      caption={captionOf(statusOf(game, false, notation.describe, ''))}
      fileSuffix={`move-${game.ply}`}
    >
      {props.children}
      {coach.reviews.length > 0 && (
        <ReviewPane game={game} reviews={coach.reviews} describe={notation.describe} />
      )}
    </LabFrame>
  );
}

function GameControls({
  game,
  update,
  bestLevel,
}: Pick<Props, 'game' | 'update' | 'bestLevel'>): VNode {
  const { analysis, review, sideLine } = game.work;
  const isReviewing = review && !sideLine;
  const seats: Record<Seat, string> = {
    human: 'Human',
    beginner: 'Level 1: beginner',
    casual: 'Level 2: casual',
    club: 'Level 3: club',
    expert: 'Level 4: expert',
    best: `Level 5: ${bestLevel}`,
  };
  return (
    <>
      {(['x', 'o'] as const).map((player) => (
        <Select
          key={player}
          label={`${nameOf(player)} is played by`}
          mark={<PieceIcon player={player} />}
          value={game.work[player]}
          choices={seats}
          onChange={(seat) => update({ [player]: seat })}
        />
      ))}
      <button type="button" class="button" onClick={() => game.start()}>
        <RotateCcw />
        New game
      </button>
      <button
        type="button"
        class="button"
        aria-pressed={analysis}
        onClick={() => update({ analysis: !analysis })}
      >
        <Eye />
        Analysis
      </button>
      <button
        type="button"
        class="button"
        aria-pressed={isReviewing}
        disabled={game.moves.length === 0}
        onClick={() => game.setReview(!isReviewing)}
      >
        <ChartSpline />
        Review
      </button>
    </>
  );
}
