// Writes the manifest fields that follow from others. A test fails when they are out of date.
import { umbrellaFields, umbrellaTypes } from './umbrella.js';
import {
  packages,
  readManifest,
  root,
  subpathsOf,
  typesVersionsOf,
  writeManifest,
} from './workspace.js';

const umbrella = readManifest(root);
const devDependencies = { ...umbrella.devDependencies, ...umbrellaTypes(packages) };
writeManifest(root, { ...umbrella, ...umbrellaFields(packages), devDependencies });

for (const { folder, manifest } of packages) {
  writeManifest(folder, { ...manifest, typesVersions: typesVersionsOf(subpathsOf(manifest)) });
}
