/** Writes the files that follow from the source. With --check, it fails if one is out of date instead. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { toJSONSchema } from 'zod/mini';
import { configSchema } from '../src/config/schema.js';
import { rulesPage } from './rules-page.js';

const FILES = {
  'config.schema.json': `${JSON.stringify(toJSONSchema(configSchema, { io: 'input' }), null, 2)}\n`,
  'docs/rules.md': rulesPage(),
};

for (const [file, content] of Object.entries(FILES)) {
  if (!process.argv.includes('--check')) writeFileSync(file, content);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== content) {
    console.error(`${file} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  }
}
