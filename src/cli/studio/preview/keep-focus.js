// Added to every page of a preview. A frame that is given focus takes the keyboard from Studio's
// form, even an inert one, so the site may move focus only while its user is in it.
if (window !== top) {
  const { focus } = HTMLElement.prototype
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options)
  }

  const { showModal } = HTMLDialogElement.prototype
  HTMLDialogElement.prototype.showModal = function () {
    const { inert } = this
    // A dialog that opens inert has nothing to give focus to.
    this.inert = inert || !document.hasFocus()
    try {
      showModal.call(this)
    } finally {
      this.inert = inert
    }
  }
}
