/** Runs actionlint on the repository's workflows, and on those in the docs as uses of this very action.yml. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const project = mkdtempSync(join(tmpdir(), 'crater-triage-workflows-'));
try {
  // It finds a project by its .git, and checks that an action's entry exists.
  mkdirSync(join(project, '.git'));
  for (const name of ['.github', 'action.yml', 'build', 'dist/action', 'dist/build-action'])
    cpSync(name, join(project, name), { recursive: true });

  const pages = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  for (const page of pages.filter((name) => name.endsWith('.md'))) {
    const blocks = [...readFileSync(page, 'utf8').matchAll(/^```yaml\n([^]*?)^```/gm)].map(
      ([, yaml = '']) => yaml,
    );
    for (const [index, workflow] of blocks.filter((yaml) => /^jobs:/m.test(yaml)).entries()) {
      const file = join(project, '.github/workflows', `${basename(page, '.md')}-${index + 1}.yml`);
      writeFileSync(file, workflow.replaceAll(/OWNER\/crater-triage\/?(\S*)@\S+/g, './$1'));
    }
  }
  // Actionlint does not know `$/`, which is this repository.
  const reusable = join(project, '.github/workflows/dependents.yml');
  writeFileSync(reusable, readFileSync(reusable, 'utf8').replaceAll('uses: $/', 'uses: ./'));

  const { status, error } = spawnSync('actionlint', { cwd: project, stdio: 'inherit' });
  if (error) throw error;
  console.log(`Checked ${readdirSync(join(project, '.github/workflows')).join(', ')}`);
  process.exitCode = status ?? 1;
} finally {
  rmSync(project, { recursive: true });
}
