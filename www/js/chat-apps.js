// What the browsers inside chat apps do differently. Only their names tell.

const { userAgent } = navigator;

export const isWeChat = userAgent.includes("MicroMessenger");

/** On iOS its menu sends the URL that the page was loaded with, whatever that has become since. */
export const menuSendsUrl = isWeChat && userAgent.includes("Android");

export const blocksDownloads = isWeChat || userAgent.includes(" QQ/");
