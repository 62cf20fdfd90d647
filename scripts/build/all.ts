// Builds everything that the package ships into dist/. It is silent, because `npm pack` runs it and scripts
// read that command's output.
import { rm, writeFile } from 'node:fs/promises';
import { build } from 'vite';
import { writeDeclarations } from './declarations';
import { scenarioJsonSchema } from './jsonSchema';
import { buildForNode } from './node';

await build({ logLevel: 'warn' });
await Promise.all(
  ['dist/shared', 'dist/types'].map((folder) => rm(folder, { recursive: true, force: true })),
);
await buildForNode('dist');
await writeDeclarations('dist/types');
await writeFile('dist/scenario.schema.json', `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`);
