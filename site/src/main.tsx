import './shell/styles/theme.css';
import './shell/styles/base.css';
import './shell/styles/controls.css';
import './shell/styles/shell.css';
import { render, type VNode } from 'preact';
import { compileEngine } from '#engine/binary';
import { arenaPage } from './labs/arena/page';
import { connectFourPage } from './labs/connect4/page';
import { cspPage } from './labs/csp/page';
import { gridPage } from './labs/grid/page';
import { Home } from './labs/home/Home';
import { practicePage } from './labs/practice/page';
import { pushFourPage } from './labs/push4/page';
import { routePage } from './labs/route/page';
import { tourPage } from './labs/tour/page';
import { treesPage } from './labs/trees/page';
import { App, Message } from './shell/App';
import { loadFonts } from './shell/fonts';
import { startOffline } from './shell/offline/offline';
import { startTheme } from './shell/theme';

const PAGES = [
  connectFourPage,
  pushFourPage,
  routePage,
  gridPage,
  treesPage,
  arenaPage,
  cspPage,
  tourPage,
  practicePage,
];

async function start(): Promise<VNode> {
  try {
    await Promise.all([compileEngine(), loadFonts()]);
    startTheme();
    void startOffline();
    return <App pages={PAGES} Home={Home} />;
  } catch {
    return (
      <Message title="This browser cannot run Searchlight">
        It needs WebAssembly with SIMD and exceptions, which current versions of Chrome, Edge,
        Firefox and Safari all have. If yours is current, WebAssembly may be switched off.
      </Message>
    );
  }
}

void start().then((app) => render(app, document.getElementById('app') ?? document.body));
