declare module 'virtual:icon/*' {
  const Icon: import('#ui/icon.tsx').IconView
  export default Icon
}
