import type { Page } from '../../shell/page';
import { PushFourBoard } from '../../ui/boards/PushFourBoard';
import { BoardPreview } from '../../ui/play/BoardPreview';
import { PushFourLab } from './PushFourLab';
import { PUSH_FOUR_WORK } from './work';

export const pushFourPage: Page = {
  name: 'push4',
  title: 'Push Four',
  summary: 'Four in a line again, but every move slides a whole row.',
  work: PUSH_FOUR_WORK,
  View: PushFourLab,
  Preview: (props) => (
    <BoardPreview
      {...props}
      Board={PushFourBoard}
      position={{ game: 'push4', moves: 'NC WD NC WD NC Eb ND Eb Sc WD Sc ND Sc' }}
    />
  ),
};
