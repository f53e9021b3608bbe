import type { Page } from '../../shell/page';
import { ConnectFourBoard } from '../../ui/boards/ConnectFourBoard';
import { BoardPreview } from '../../ui/play/BoardPreview';
import { ConnectFourLab } from './ConnectFourLab';
import { CONNECT_FOUR_WORK } from './work';

export const connectFourPage: Page = {
  name: 'connect4',
  title: 'Connect Four',
  summary: 'Play a friend or the computer, from beginner to perfect.',
  work: CONNECT_FOUR_WORK,
  View: ConnectFourLab,
  Preview: (props) => (
    <BoardPreview
      {...props}
      Board={ConnectFourBoard}
      position={{ game: 'connect4', moves: '4453 2556 6636 41' }}
    />
  ),
};
