/** How long the Discord front end waits for each thing, in milliseconds. Tests pass shorter ones. */
export const INTERVALS = {
  /** Half of Discord's three seconds, which leaves the rest for the network and a busy event loop. */
  deferAfter: 1500,
  /** Commands that are already on the wire when the bot is told to stop get this long to arrive. */
  stopGrace: 250,
  /** Between the tries of a post, an edit or a deletion in a channel. */
  postRetries: [100, 400, 1000],
  /** A picture that takes longer to upload shows that the line is too slow to answer with one at once. */
  slowUpload: 1000,
  /** The longest rate limit that a request waits out. It fails at a longer one. */
  rateLimitWait: 90_000,
  /** For how long a 403 keeps members from causing the same request again. */
  denialRemembered: 60_000,
  /** From a 401 until the token is checked. */
  tokenCheck: 2000,
  /** From opening a gateway socket until its session must work. */
  sessionSetUp: 15_000,
  /** Before reconnecting. It doubles with each failure in a row. */
  reconnect: 500,
  /** Discord allows a bucket of shards one login in five seconds. The rest is for the time that connecting takes. */
  loginGap: 5500,
  /** Without a gateway, how often the bot checks whether a poll is due. */
  poll: 10_000,
  /** The least time between two fetches of the bot's servers, for each page that the list takes. */
  serverListPage: 20_000,
  /** For how long one process has the installing of emojis to itself, unless it renews that. */
  tileLease: 20_000,
};

export type Intervals = typeof INTERVALS;
