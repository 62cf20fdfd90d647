import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import { CONTENT } from '../../src/content';
import { scenarioSchema } from '../../src/formats/scenarioSchema';

export function scenarioJsonSchema(): JsonSchema {
  // The shape of an object is the last schema in its pipe, and the only transform retypes a pair.
  const schema = toJsonSchema(scenarioSchema(CONTENT), { typeMode: 'output', ignoreActions: ['transform'] });
  return { title: 'Breakline scenario, format 1', ...schema };
}
