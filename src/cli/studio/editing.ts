import { Hono } from 'hono'
import { openBrand } from './brand-file.ts'
import { buildBrand } from './brand-list.ts'
import { check } from './check.ts'
import type { Env, Studio } from './context.ts'
import { createBrand } from './create.ts'
import { fileAnswer, shownFile } from './own-files.ts'
import { bodyOf } from './request.ts'
import { review, save } from './review.ts'
import { uploader, uploadFile } from './uploads.ts'
import { withDraft } from './with-draft.ts'

/** Runs its tasks one at a time, so that each reads what the last one wrote. */
function queue() {
  let last: Promise<unknown> = Promise.resolve()
  return <Result>(task: () => Promise<Result>) => {
    const done = last.then(task)
    last = done.catch(() => {})
    return done
  }
}

/** The calls that open, check and write brands and their files. */
export function editingRoutes(studio: Studio) {
  const [writing, building] = [queue(), queue()]
  const upload = uploader(studio)
  return new Hono<Env>()
    .post('/brands', async ({ req }) => {
      const given = await bodyOf(req.raw)
      return Response.json(await writing(() => createBrand(studio, given)))
    })
    .get('/brands/:id', async ({ req }) =>
      Response.json((await openBrand(studio, req.param('id'))).brand),
    )
    .post('/brands/:id/check', async ({ req }) =>
      Response.json(
        await withDraft(studio, req.param('id'), await bodyOf(req.raw), (laid) =>
          check(studio, laid),
        ),
      ),
    )
    .post('/brands/:id/review', async ({ req }) =>
      Response.json(await review(studio, req.param('id'), await bodyOf(req.raw))),
    )
    .post('/brands/:id/save', async ({ req }) => {
      const draft = await bodyOf(req.raw)
      return Response.json(await writing(() => save(studio, req.param('id'), draft)))
    })
    .post('/brands/:id/build', async ({ req }) =>
      Response.json(await building(() => buildBrand(studio, req.param('id')))),
    )
    .post('/uploads', async ({ req }) => Response.json(await upload(req.raw)))
    .get('/uploads/:upload', ({ req }) => fileAnswer(uploadFile(studio, req.param('upload'))))
    .get('/files', ({ req }) => fileAnswer(shownFile(studio, req.query('path') ?? '')))
}
