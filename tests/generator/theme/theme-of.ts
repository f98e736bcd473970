export const themeOf = (overrides = {}) => ({
  primary: '#0a7d5a',
  mode: 'dark',
  preset: 'classic',
  tokens: { dark: {}, light: {} },
  ...overrides,
})

export const presets = ['classic', 'neon', 'royal', 'fresh']
export const schemes = ['dark', 'light']
