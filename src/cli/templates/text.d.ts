// The bundler and Jest give a template's text as its default export.
declare module '*.yml' {
  const text: string;
  export default text;
}

declare module '*.md' {
  const text: string;
  export default text;
}

declare module '*.css' {
  const text: string;
  export default text;
}
