// Hands the result of the consent page to the site that opened it, which then closes the window.
const token = document.querySelector('[data-token]')?.dataset.token
if (token) opener?.postMessage({ identityToken: token }, location.origin)
document.querySelector('[data-cancel]')?.addEventListener('click', () => close())
