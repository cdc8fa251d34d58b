/** What is built of a dependent: which members, with which features, and what is set aside. */

import { dirname } from 'node:path';
import type { DependentSettings } from '../../config/schema.js';
import type { SetAside } from '../../model/run.js';
import { NotTested } from '../context.js';
import {
  meetsRequirement,
  membersOf,
  packagesReaching,
  type CargoDependency,
  type CargoPackage,
  type Metadata,
} from '../tools/cargo.js';
import { isWithin } from '../tools/folders.js';
import { chooseFeatures, featuresNaming, ofMember, type FeatureChoice } from './features.js';
import type { NamedVersion, Use } from './versions.js';

export interface Selection extends FeatureChoice {
  members: CargoPackage[];
  /** The package in whose folder cargo runs, if that is not a bare workspace. */
  packageHere?: string;
  /** Those that turn the library on inside another dependency. They are tried only if the others do not. */
  indirectFeatures: string[];
  setAside: SetAside[];
}

export interface SelectionFacts {
  /** With the graph, if the dependent could be resolved as it is. */
  metadata: Metadata;
  folder: string;
  settings: DependentSettings;
  /** Absent between two toolchains. */
  library?: { names: string[]; uses: Use[] };
  onlyChecks?: boolean;
}

export const NOTHING_SELECTED: Selection = {
  members: [],
  features: [],
  moreFeatures: [],
  testsMoreFeatures: false,
  indirectFeatures: [],
  setAside: [],
};

export function settingAside(selection: Selection, parts: SetAside[]): Selection {
  return { ...selection, setAside: [...selection.setAside, ...parts] };
}

export function select({ metadata, folder, settings, library, onlyChecks }: SelectionFacts): Selection {
  const all = membersOf(metadata);
  const only = all.find(({ name }) => name === settings.package);
  if (settings.package !== undefined && !only)
    throw new NotTested(
      `it has no package ${settings.package}. Set "package" in the config file to one of: ${all.map(({ name }) => name).join(', ')}`,
    );
  // A folder that is one member of a workspace stands for that member.
  const listed = only
    ? [only]
    : all.filter(
        ({ manifest_path: manifest }) => metadata.workspace_root === folder || isWithin(folder, manifest),
      );
  const given = {
    ...NOTHING_SELECTED,
    members: listed,
    packageHere: all.find(({ manifest_path: manifest }) => dirname(manifest) === folder)?.name,
    features: only ? ofMember(only, settings.features ?? []) : (settings.features ?? []),
  };
  if (!library) return given;

  const { names, uses } = library;
  const reaching = packagesReaching(
    metadata,
    ({ name, version }) =>
      names.includes(name) && uses.some((use) => use.name === name && use.version === version),
  );
  const members = listed.filter(({ id }) => !metadata.resolve || reaching.has(id));
  if (members.length === 0) throw new NotTested(whyUnused(metadata, names));
  if (settings.features ?? settings.command) return { ...given, members };

  // A member may have two majors of one crate, of which one leads to the library.
  const leading = metadata.packages.filter(({ id }) => reaching.has(id));
  const among =
    (packages: NamedVersion[]) =>
    ({ name, req }: CargoDependency): boolean =>
      packages.some((one) => one.name === name && (req === '*' || meetsRequirement(one.version, req)));
  const choices = members.map((member) => {
    const direct = member.dependencies.filter(among(uses.filter(({ name }) => names.includes(name))));
    const indirect = member.dependencies.filter(among(leading));
    const isOnAnyway = indirect.some(({ optional }) => !optional);
    return chooseFeatures(member, direct.length > 0 || isOnAnyway ? direct : indirect, onlyChecks);
  });
  return {
    ...given,
    members,
    features: choices.flatMap(({ features }) => features),
    moreFeatures: choices.flatMap(({ moreFeatures }) => moreFeatures),
    testsMoreFeatures: choices.some(({ testsMoreFeatures }) => testsMoreFeatures),
    indirectFeatures: members.flatMap((member) =>
      ofMember(member, featuresNaming(member, member.dependencies.filter(among(leading)))),
    ),
  };
}

function whyUnused({ packages }: Metadata, names: string[]): string {
  const old = packages.find(({ name }) => names.includes(name));
  if (old)
    return `it is on ${old.name} ${old.version}, which no release of this change would replace. Name a newer version of it, or take it off the list`;
  return `it does not use ${names.join(' or ')}. Take it off the list`;
}
