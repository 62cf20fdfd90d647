import javascript from '@eslint/js';
import compat from 'eslint-plugin-compat';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The folders of src that each folder may import. Commands flow in; state and events flow out. */
const HEADLESS = ['sim', 'content', 'formats', 'bots', 'progress', 'history'];
const MAY_IMPORT = {
  sim: [],
  formats: ['sim'],
  content: ['sim', 'formats'],
  bots: ['sim'],
  progress: ['sim', 'content', 'formats'],
  history: ['sim'],
  api: HEADLESS,
  cli: [...HEADLESS, 'api'],
  input: ['sim', 'formats'],
  audio: ['sim'],
  view: ['sim', 'content'],
  scenes: ['sim', 'content', 'view'],
  lab: [...HEADLESS, 'input', 'view'],
  app: [...HEADLESS, 'input', 'audio', 'view', 'lab'],
  ui: [...HEADLESS, 'input', 'view', 'lab', 'app'],
};
/** The same for the folders of sim, each of which may import only those before it. */
const SIM_FOLDERS = ['math', 'terrain', 'physics', 'state', 'systems', 'behaviours', 'run', 'modes'];
const SYSTEMS = ['lanes', 'combat', 'swarm', 'pilots'];
/** These may open sim's door for driving, and the rest only `sim/read`. Content also names behaviours and modes. */
const DRIVES_SIM = ['bots', 'history', 'api', 'cli', 'input', 'lab', 'app'];
const HAS_INDEX = ['content', 'bots', 'input', 'audio'];
const USES_PHASER = ['view', 'scenes'];

/** Everything else in Math differs between engines, or is not seeded. */
const EXACT_MATH = /^(sqrt|abs|floor|ceil|round|trunc|min|max|sign|imul|fround|PI|SQRT2|SQRT1_2)$/;

/** Too new for the oldest browsers. The compat rule knows no types, so it cannot see a method of a variable. */
const NEWER_METHODS = ['toSorted', 'toReversed', 'toSpliced', 'with', 'checkVisibility', 'showPopover'];
/** Missing from some supported browsers, and used only after a check. */
const OPTIONAL_APIS = [
  'document.fullscreenEnabled',
  'document.fullscreenElement',
  'document.exitFullscreen',
  'location.ancestorOrigins',
  'navigator.userActivation',
];

const MODE_NAME = 'Literal[value=/^(campaign|daily|flood)$/]';
const MODE_BY_NAME = {
  selector: `BinaryExpression > ${MODE_NAME}, SwitchCase > ${MODE_NAME}`,
  message: 'Ask for a trait of the mode, in content/modes.ts, and not for its name.',
};

function importRules([folder, allowed], path = folder, later = []) {
  const others = Object.keys(MAY_IMPORT).filter((name) => name !== folder && !allowed.includes(name));
  const patterns = [
    {
      // A folder that has an index can be imported by its name alone.
      regex: `^(\\.\\./)+(${others.map((name) => (HAS_INDEX.includes(name) ? `${name}(/|$)` : `${name}/`)).join('|')})`,
      message: `src/${folder} may not depend on that folder.`,
    },
  ];
  if (later.length > 0) {
    patterns.push({
      regex: `^(\\.\\./)+(${later.join('|')})/`,
      message: `src/${path} may not depend on a later folder.`,
    });
  }
  const doors = folder === 'content' ? 'read$|behaviours/|modes/' : 'read$';
  patterns.push({ regex: `/sim/(?!${doors})`, message: 'Go through a door: sim, or sim/read.' });
  if (!DRIVES_SIM.includes(folder))
    patterns.push({ regex: '/sim$', message: 'Only read the simulation here.' });
  if (!USES_PHASER.includes(folder)) {
    patterns.push({ regex: '^phaser', message: 'Only scenes, view and main.ts use Phaser.' });
  }
  if (HEADLESS.includes(folder)) {
    patterns.push({ regex: '^(node:|preact|tone|zzfx)', message: 'Headless code runs anywhere.' });
  }
  return { files: [`src/${path}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['dist', 'shots', 'test-results'] },
  javascript.configs.recommended,
  typescript.configs.strict,
  { rules: { eqeqeq: 'error' } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      'no-restricted-syntax': ['error', MODE_BY_NAME],
    },
  },
  {
    // The oldest browsers are package.json's `browserslist`. The `lib` of tsconfig.json keeps out later JavaScript.
    files: ['src/**'],
    ignores: ['src/cli/**'],
    plugins: { compat },
    settings: { lintAllEsApis: true, polyfills: OPTIONAL_APIS },
    rules: {
      'compat/compat': 'error',
      'no-restricted-properties': [
        'error',
        ...NEWER_METHODS.map((property) => ({
          property,
          message: 'The oldest supported browsers lack it.',
        })),
      ],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  Object.entries(MAY_IMPORT).map((entry) => importRules(entry)),
  SIM_FOLDERS.map((name, place) => importRules(['sim', []], `sim/${name}`, SIM_FOLDERS.slice(place + 1))),
  SYSTEMS.map((name, place) =>
    importRules(['sim', []], `sim/systems/${name}`, [
      ...SYSTEMS.slice(place + 1),
      'behaviours',
      'run',
      'modes',
    ]),
  ),
  {
    files: HEADLESS.map((folder) => `src/${folder}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'requestAnimationFrame', 'crypto'],
        ...['window', 'document', 'navigator', 'localStorage', 'process'],
      ],
      'no-restricted-syntax': [
        'error',
        MODE_BY_NAME,
        {
          selector: `MemberExpression[object.name='Math'][property.name!=${EXACT_MATH}]`,
          message: 'This differs between engines; use src/sim/math.',
        },
        { selector: "[operator='**'], [operator='**=']", message: '** differs between engines; multiply.' },
      ],
    },
  },
);
