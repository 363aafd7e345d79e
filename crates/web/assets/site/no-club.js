// The site has no club. It is built with this in the place of `lib/calls.js` and `club/sync.js`.

export function showCalls() {}

export async function fetchGames() {}
