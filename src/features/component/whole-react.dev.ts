// The development server has no `require`.
import * as React from 'react'
import * as ReactDOM from 'react-dom'

export const wholeReact: object = React
export const wholeReactDom: object = ReactDOM
