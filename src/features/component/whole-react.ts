// `import * as` would add the bundler's helper for CommonJS to every brand's scripts: 0.5 kB on home.
export const wholeReact: object = require('react')
export const wholeReactDom: object = require('react-dom')
