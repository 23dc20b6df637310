/** The defaults, each replaced by the override of the same name unless that is `undefined`. */
export function withDefaults<Rules extends object>(
  defaults: Rules,
  overrides: Partial<Rules> = {},
): Rules {
  const rules = { ...defaults };
  for (const name in defaults) {
    const value = overrides[name];
    if (value !== undefined) rules[name] = value;
  }
  return rules;
}
