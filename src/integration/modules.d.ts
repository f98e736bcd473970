declare module 'virtual:icon/*' {
  const Icon: import('#ui/icon.tsx').IconView
  export default Icon
}

/**
 * With `import * as styles`, the bundler writes each class's name where it is used. A view that
 * picks a class by a variable takes the default import, which is the whole table.
 */
declare module '*.module.css' {
  const classes: Readonly<Record<string, string>>
  export = classes
}
