// For editors and `astro check`. The build command passes the same settings to Astro itself.
import { astroConfig } from '#integration/astro-config.ts'

export default astroConfig()
