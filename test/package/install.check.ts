// Installs the package as a stranger would, outside the checkout, and follows the docs there.
import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { devDependencies, version } from '../../package.json';
import { chromiumOptions } from '../browser/support/browsers';
import { removeWebAudio, skipFilling } from '../browser/support/fixtures';
import { advance, holdAtStart } from '../browser/support/game';
import { whileServing } from '../cli/support';

const scratch = mkdtempSync(join(tmpdir(), 'breakline package '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function shell(command: string, cwd: string) {
  try {
    return (await promisify(exec)(command, { cwd })).stdout;
  } catch (error) {
    throw new Error(`${command}\n${(error as { stdout: string }).stdout}`, { cause: error });
  }
}

async function tarball() {
  const name = await shell(`npm pack --silent --pack-destination "${scratch}"`, '.');
  return join(scratch, name.trim());
}

/** A repository of the working files, so that what is tested need not have been committed. */
const repository = join(scratch, 'repository');
beforeAll(async () => {
  const ignored = ['.git', ...readFileSync('.gitignore', 'utf8').split(/\/?\n/)];
  for (const entry of readdirSync('.').filter((name) => !ignored.includes(name))) {
    cpSync(entry, join(repository, entry), { recursive: true });
  }
  const identity = '-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
  await shell(`git init -q && git add -A && git ${identity} commit -qm Test`, repository);
});

it('is checked out with LF line ends, whatever core.autocrlf says', async () => {
  await shell('git clone -q -c core.autocrlf=true repository windows', scratch);
  expect(await shell('git ls-files --eol', join(scratch, 'windows'))).not.toContain('w/crlf');
});

const docs = ['api', 'formats', 'maps'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join('');
/** The examples that begin with a comment naming their file. */
const exampleFiles = [...docs.matchAll(/^```\w+\n(\/\/ (\S+)\n.*?)^```/gms)];
const exampleCommands = [...docs.matchAll(/^```sh\n(.*?)\n```/gms)].flatMap(([, lines]) => lines.split('\n'));

describe.each([
  ['npm pack', tarball],
  ['a git URL', async () => `git+${pathToFileURL(repository)}`],
])('installed from %s', (way, source) => {
  const project = join(scratch, way);
  const installed = join(project, 'node_modules', 'breakline');
  const run = (command: string) => shell(command, project);

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
    const tools = (['vitest', 'vite', 'typescript'] as const).map(
      (name) => `${name}@${devDependencies[name]}`,
    );
    await run(`npm install --prefer-offline --no-audit --no-fund "${await source()}" ${tools.join(' ')}`);
    for (const [, text, name] of exampleFiles) writeFileSync(join(project, name), text);
    cpSync(join(installed, 'assets/maps/template.tmj'), join(project, 'template.tmj'));
  });

  it('brings no Phaser with it', () => {
    expect(readdirSync(join(project, 'node_modules'))).not.toContain('phaser');
  });

  it('knows its version', async () => {
    expect(await run('npx breakline --version')).toBe(`${version}\n`);
  });

  it("runs the docs' commands", async () => {
    const outputs = [];
    for (const command of exampleCommands) outputs.push(await run(command));
    expect(outputs).toEqual([
      expect.stringMatching(/vanguard +Vanguard/),
      expect.stringMatching(/^Tick 0: 203 bodies.*Hash: [0-9a-f]{16}\n$/s),
      expect.stringMatching(/^{"runs":\[{"seed":1,"outcome":"lost".*{"seed":2,/),
      expect.stringMatching(/The novice bot won [01] of 1/),
    ]);
  });

  it("serves a game that loads in a browser, and flies the docs' run as the library does", async () => {
    const browser = await chromium.launch(chromiumOptions());
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    for (const script of [skipFilling, removeWebAudio, holdAtStart]) await page.addInitScript(script);
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

    await whileServing(join(project, 'node_modules/.bin/breakline'), async (address) => {
      await page.goto(`${address}?mode=campaign&seed=7&bot=expert`, { timeout: 0 });
      await page.locator('#loading').waitFor({ state: 'detached', timeout: 0 });
      const { hash } = await advance(page, 3600);
      expect(await run('node pilot.mjs')).toBe(`flying after 3600 ticks, with hash ${hash}\n`);
    });
    expect(errors).toEqual([]);
  });

  it("passes the docs' Vitest test", async () => {
    expect(JSON.parse(await run('npx vitest run --reporter=json'))).toMatchObject({ numPassedTests: 1 });
  });

  it('is typed without the DOM, and exports only what it promises', async () => {
    const probe = [
      "import { startRun, type Frame, type Input, type Simulation } from 'breakline';",
      'export const frame: Frame = startRun().frame();',
      'const fly = <Controls extends Input>(game: Simulation<Controls>, input: Controls) => game.step(input);',
      'fly(startRun(), { autoAim: true });',
      "startRun({ ships: ['vanguard', 'wisp'] }).advance(1, [{ grab: true }, {}]);",
      '// @ts-expect-error The world is private.',
      'startRun().world;',
    ];
    writeFileSync(join(project, 'probe.ts'), probe.join('\n'));
    await run('npx tsc --noEmit --strict --module nodenext --lib es2022 probe.ts');
    await run('npx tsc --noEmit --strict --module nodenext --skipLibCheck knockback.test.ts');
    expect(
      await run(`node -e "import('breakline').then((all) => console.log(Object.keys(all).join()))"`),
    ).toBe('FormatError,createBot,listContent,stageScenario,startRun\n');
  });

  it('ships the JSON Schema', async () => {
    const title = await run(`node -p "require('breakline/scenario.schema.json').title"`);
    expect(title).toBe('Breakline scenario, format 1\n');
  });
});
