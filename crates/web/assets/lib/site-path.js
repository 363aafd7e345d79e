// Where the static site keeps what a server has at a path. Its builder uses this too.

/**
 * A static host has no page for each table, so the id goes in the query. Not every host serves a folder, so a page is
 * named in full.
 * @param {string} path from the server's root, perhaps with a query and a fragment
 * @param {string} version the folder of this version's files
 * @returns {string} from the site's root
 */
export function sitePath(path, version) {
  const { pathname, search, hash } = new URL(path, "http://root");
  const [, page = "", subject] = pathname.split("/");
  if (page === "assets" || page === "games") return version + pathname;
  if (["table", "replay", "join"].includes(page))
    return `${page}/index.html?id=${subject}${search.replace("?", "&")}${hash}`;
  return `${page && `${pathname.slice(1)}/`}index.html${search}${hash}`;
}
