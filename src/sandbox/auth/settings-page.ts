import { Hono } from 'hono'
import { html } from 'hono/html'
import { signUpFields } from '#contract/sign-up.ts'
import { type Markup, sendDocument } from '#sandbox/content/document.ts'
import type { State } from '#sandbox/state/state.ts'
import { changeSignUp, fieldUses, signUpSettings } from './settings.ts'

const path = '/sandbox/sign-up/:merchant'
// The brand's flags decide where a password is asked for.
const switchable = signUpFields.filter((name) => name !== 'password')

function view(state: State, merchant: string): Markup {
  const { fields, captcha, thirdPartySms } = signUpSettings(state, merchant)
  const choices = switchable.map((name) => {
    const options = fieldUses.map(
      (use) => html`<option ${use === fields[name] ? 'selected' : ''}>${use}</option>`,
    )
    return html`<label>${name}<select name="${name}">${options}</select></label>`
  })
  const tick = (name: string, label: string, on: boolean) =>
    html`<label class="switch">${label}<input type="checkbox" name="${name}" ${on ? 'checked' : ''}></label>`
  return html`<main>
    <header><h1>Sign-up form of ${state.merchant(merchant).name}</h1><a href="/sandbox/">Back to the console</a></header>
    <section><form method="post">
      ${choices}
      ${tick('captcha', 'Ask for a captcha', captcha)}
      ${tick('thirdPartySms', 'Verify numbers through a third party', thirdPartySms)}
      <div class="actions"><button>Save</button></div>
    </form></section>
  </main>`
}

/** The console's page for a merchant's registration rule set. */
export function settingsRoutes(state: State): Hono {
  return new Hono()
    .get(path, (c) => {
      const body = view(state, c.req.param('merchant'))
      const stylesheet = '/sandbox/console.css'
      return sendDocument(c, { title: 'Sign-up form', language: 'en', stylesheet, body })
    })
    .post(path, async (c) => {
      const form = new URLSearchParams(await c.req.text())
      const chosen = switchable.flatMap((name) =>
        fieldUses.filter((use) => use === form.get(name)).map((use) => [name, use]),
      )
      changeSignUp(state, c.req.param('merchant'), {
        fields: Object.fromEntries(chosen),
        captcha: form.has('captcha'),
        thirdPartySms: form.has('thirdPartySms'),
      })
      return c.redirect('/sandbox/', 303)
    })
}
