/** The words of a text, in lower case. */
export function words(text) {
  return text.toLowerCase().match(/[\p{L}']+/gu) ?? [];
}
