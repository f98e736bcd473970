import type { Preset, Scheme, Theme } from '#contract/brand.ts'

/** Lightness and chroma; the hue comes from the brand. */
type Level = readonly [l: number, c: number]

export type SurfaceToken = 'backdrop' | 'bg' | 'surface' | 'raised' | 'border' | 'header'

interface Surfaces {
  levels: Record<SurfaceToken, Level>
  /** The hue that the surfaces keep near, and how many degrees the brand may pull them from it. */
  anchor?: { hue: number; reach: number }
}

interface PresetStyle extends Record<Scheme, Surfaces> {
  radius: number
  body: NonNullable<Theme['font']>
  display: NonNullable<Theme['font']>
  /** Degrees of hue between the two stops of the primary gradient. */
  sweep: number
  /** Hues for the category tiles, most wanted first. */
  tileHues: readonly number[]
  accentBorders?: true
  primaryHeader?: true
}

export const presets: Record<Preset, PresetStyle> = {
  classic: {
    radius: 12,
    body: 'sans',
    display: 'sans',
    sweep: 6,
    tileHues: [20, 258, 305, 158, 50, 205],
    dark: {
      levels: {
        backdrop: [0.15, 0.03],
        bg: [0.205, 0.042],
        surface: [0.26, 0.052],
        raised: [0.315, 0.06],
        border: [0.365, 0.058],
        header: [0.24, 0.05],
      },
    },
    light: {
      levels: {
        backdrop: [0.89, 0.04],
        bg: [0.968, 0.012],
        surface: [1, 0],
        raised: [0.937, 0.022],
        border: [0.89, 0.025],
        header: [1, 0],
      },
    },
  },
  neon: {
    radius: 18,
    body: 'sans',
    display: 'condensed',
    sweep: 45,
    tileHues: [355, 252, 185, 300, 45, 150],
    dark: {
      anchor: { hue: 278, reach: 12 },
      levels: {
        backdrop: [0.11, 0.025],
        bg: [0.15, 0.03],
        surface: [0.205, 0.045],
        raised: [0.265, 0.06],
        border: [0.33, 0.075],
        header: [0.15, 0.03],
      },
    },
    light: {
      anchor: { hue: 284, reach: 14 },
      levels: {
        backdrop: [0.88, 0.05],
        bg: [0.968, 0.014],
        surface: [1, 0],
        raised: [0.936, 0.028],
        border: [0.89, 0.04],
        header: [0.985, 0.007],
      },
    },
  },
  royal: {
    radius: 4,
    body: 'sans',
    display: 'serif',
    sweep: 4,
    accentBorders: true,
    tileHues: [52, 162, 325, 22, 262, 205],
    dark: {
      anchor: { hue: 35, reach: 14 },
      levels: {
        backdrop: [0.125, 0.025],
        bg: [0.175, 0.034],
        surface: [0.228, 0.048],
        raised: [0.283, 0.06],
        border: [0.41, 0.062],
        header: [0.205, 0.055],
      },
    },
    light: {
      anchor: { hue: 84, reach: 0 },
      levels: {
        backdrop: [0.88, 0.045],
        bg: [0.962, 0.02],
        surface: [0.992, 0.008],
        raised: [0.93, 0.032],
        border: [0.84, 0.07],
        header: [0.985, 0.013],
      },
    },
  },
  fresh: {
    radius: 16,
    body: 'rounded',
    display: 'rounded',
    sweep: 12,
    primaryHeader: true,
    tileHues: [42, 170, 305, 255, 0, 210],
    dark: {
      anchor: { hue: 258, reach: 6 },
      levels: {
        backdrop: [0.16, 0.012],
        bg: [0.21, 0.016],
        surface: [0.262, 0.02],
        raised: [0.315, 0.024],
        border: [0.365, 0.024],
        header: [0.262, 0.02],
      },
    },
    light: {
      anchor: { hue: 245, reach: 15 },
      levels: {
        backdrop: [0.9, 0.035],
        bg: [0.963, 0.013],
        surface: [1, 0],
        raised: [0.938, 0.018],
        border: [0.9, 0.02],
        header: [1, 0],
      },
    },
  },
}
