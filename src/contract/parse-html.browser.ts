// What `#parse-html` is in a browser.
import type { ParsedHtml, Token } from './parse-html.ts'

/**
 * A form's fields hide the form's own properties by their names, such as `nextSibling`. So this
 * reads no property of an element that may be a form.
 */
function* tokensIn(walker: TreeWalker): Generator<Token> {
  if (!walker.firstChild()) return
  do {
    const node = walker.currentNode
    if (node instanceof Text) yield node.data
    else if (node instanceof Element) {
      yield {
        name: node instanceof HTMLFormElement ? 'form' : node.localName,
        attribute: (name) => Element.prototype.getAttribute.call(node, name),
      }
      yield* tokensIn(walker)
      yield null
    }
  } while (walker.nextSibling())
  walker.parentNode()
}

/** A template's content belongs to no page, so nothing in it loads or runs. */
export function parseHtml(html: string): ParsedHtml {
  const template = document.createElement('template')
  template.innerHTML = html
  const styles = template.content.querySelectorAll('style')
  return {
    css: Array.from(styles, (style) => style.textContent).join(''),
    tokens: tokensIn(document.createTreeWalker(template.content)),
  }
}
