// The @x scope on npm is not ours. In a tarball our packages are therefore each other's optional peers,
// which no package manager fetches: it uses the tarballs that were installed beside them.
function beforePacking(manifest) {
  for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
    if (!name.startsWith('@x/')) continue;
    delete manifest.dependencies[name];
    manifest.peerDependencies = { ...manifest.peerDependencies, [name]: range };
    manifest.peerDependenciesMeta = {
      ...manifest.peerDependenciesMeta,
      [name]: { optional: true },
    };
  }
  return manifest;
}

module.exports = { hooks: { beforePacking } };
