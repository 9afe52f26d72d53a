import { defineConfig } from 'vite';
import { ownLicence } from './scripts/licences.ts';
import { bareEntry, hashOfSource, importInParallel, splitStyles } from './scripts/widgetPlugins.ts';
import { ownGamesGiveParts, sharedBuild } from './vite.config.ts';

/** The stylesheets that not every game needs at first, and the modules that bring them. */
const STYLE_OWNERS = {
  'arcade.css': /arcade\/(Posters|withWayBack)/,
  'ascent.css': /ascent\/screens/,
  'campaign.css': /(campaign|ascent)\/screens/,
  'contests.css': /contests\/(plugin|Leaderboard)/,
  'editor.css': /editor\/Editor\./,
  'gallery.css': /LevelGallery/,
  'leaderboards.css': /(leaderboards|rooms|contests)\/plugin|contests\/Leaderboard|LevelGallery/,
  'maze.css': /maze-chase\/Banner/,
  'options.css': /arkapong\/OptionsPanel/,
  'rooms.css': /rooms\/plugin/,
  'saves.css': /saves\/SavedGame\./,
  'seats.css': /roll-a-ball\/seats|rooms\/plugin|hunt\/screens/,
  'viewer.css': /replays\/ViewerBar/,
  'yard.css': /roll-a-ball\/Overlay/,
  'yards.css': /roll-a-ball\/yards\/model/,
};

/** The entry's own code, and what is loaded only for one game, for the arcade or when wanted. */
const NOT_SHARED = [
  new RegExp(`/(${Object.keys(STYLE_OWNERS).join('|')})`),
  /src\/(devices\/near|widget\/(?!mount\.|embed|locale|languageNotice|shadowEvents|styles|host)|components\/(arcade\/|games\/(load|[^/]+\/))|game\/(?!core\/(?!seats|import|text|shuffle|trigonometry)|replay\/(recording|encode|seal|replay|envelope)))/,
  /src\/(locales\/(?!languages)|online\/|store\/recordings\/(open|ghost)|components\/(screens\/sheets\/|root\/(createShellFor|DocumentRoot)))/,
  /src\/store\/config\/(sheet|sharing)Messages/,
  /src\/features\/(?!(?!editor)\w+\/index|scores\/(feature|firstSlots|inbox|messages)|leaderboards\/feature|daily\/streak|replays\/(slots|watch|viewer\.ts|messages)|rooms\/(load|access)|contests\/(gate|connected))/,
  /src\/(components\/(render\/(Picture|TextView|textGrid)|ui\/(fields|ValueField|YesOrNo|TextField|withMessages))|devices\/sharing)/,
  /node_modules\/(three|fflate|pako|uqr|@colyseus|msgpackr|ws|tslib)\//,
];

/** What every game needs is one chunk, fetched beside the game's own. */
const isShared = (id: string): boolean => !NOT_SHARED.some((pattern) => pattern.test(id));

/** What Arkapong's modes and Help share with it. Left alone it is three small chunks, which compress badly. */
const ARKAPONG_BASE = {
  name: 'arkapong',
  test: /game\/arkapong\/(?!index|seats|multiplier|\w+\/)|games\/arkapong\/(controls|model|Info|hostOptions|toggles|symbols)\./,
  includeDependenciesRecursively: false,
};

/** Modules that a game shares with its modes, or the picker with other screens. The entry must name each chunk that they make. */
const SMALL_PARTS = [
  {
    name: 'poster',
    test: /games\/[^/]+\/poster|render\/Picture|roll-a-ball\/legend|arcade\/(withWayBack|messages|arcade\.css)/,
  },
  { name: 'art', test: /arkapong\/drawPieces\./ },
  { name: 'maze', test: /maze-chase\/(drawCharacters|grid|characters)\./ },
  {
    name: 'world',
    test: /game\/maze-chase\/(?!rules|seats|routes|\w+\/)|maze-chase\/(sceneParts|moodOf|controls|drawMaze)/,
  },
  {
    name: 'seats',
    test: /game\/roll-a-ball\/(?!index|seats|rules|daily|\w+\/)|roll-a-ball\/(yards\/levels\.ts|camera|controls|model|seats\.css)|games\/roll-a-ball\/seats/,
  },
  { name: 'links', test: /src\/(online\/roomCode|game\/(replay\/pasted|links|core\/text))\./ },
].map((group) => ({ ...group, includeDependenciesRecursively: false }));

/** One for all chunks, since the entry names many of them, and random letters do not compress. */
const HASH = hashOfSource();

/** The one-tag widget: self-contained, with Preact in place of React at a tenth of its size. */
export default defineConfig({
  mode: 'widget',
  plugins: [
    ownLicence,
    ownGamesGiveParts,
    splitStyles(STYLE_OWNERS, /widget\/embed/),
    importInParallel,
    bareEntry,
  ],
  define: { 'process.env.NODE_ENV': '"production"' },
  // No host's rule reaches a shadow root, and an !important there would defeat ::part.
  css: { postcss: {} },
  resolve: { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } },
  build: {
    ...sharedBuild,
    outDir: 'dist/widget',
    lib: { entry: { arkapong: 'src/widget/arkapong.ts' }, formats: ['es'] },
    rolldownOptions: {
      // Lets the entry hold all that it needs, so that the element is defined by one request.
      preserveEntrySignatures: 'allow-extension',
      output: {
        minify: true,
        chunkFileNames: ({ name }) => `${name.replace('rolldown-', '')}-${HASH}.js`,
        comments: { annotation: false },
        codeSplitting: {
          groups: [
            { name: 'shared', test: isShared, includeDependenciesRecursively: false },
            ARKAPONG_BASE,
            ...SMALL_PARTS,
          ],
        },
      },
    },
  },
});
