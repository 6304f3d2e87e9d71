import { codeOf, messageOf } from '../../support/failure.js';

const UNKNOWN_AUTHORITY = /^(SELF_SIGNED_CERT_IN_CHAIN|DEPTH_ZERO_SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER))/;

/** Each pattern is tried on an error's code followed by its message, since poolers and providers word it their own way. */
const ADVICE: [RegExp, string][] = [
  [
    /no encryption|SSL off|(SSL|TLS)( connection is)? required|connection is insecure/i,
    'It may take only TLS: add sslmode=verify-full to its URL, as in postgres://…/wordle?sslmode=verify-full',
  ],
  [
    UNKNOWN_AUTHORITY,
    "It has its own certificate authority: save that authority's certificate, and add sslrootcert=<that file> to the URL.",
  ],
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    'Use a host name that its certificate has, or check only the authority with ' +
      'uselibpqcompat=true&sslmode=verify-ca&sslrootcert=<file> in the URL.',
  ],
  [/does not support SSL/, 'Turn TLS on there, or put sslmode=disable in the URL.'],
  [/^ENOENT .* open 'system'/, 'Take sslrootcert=system out of the URL: the public authorities are trusted anyway.'],
  [/^(ENOENT|EACCES) .* open /, 'Mend the path in sslrootcert, sslcert or sslkey.'],
  [/^ERR_INVALID_URL|URI malformed/, 'In a password, write # as %23, / as %2F, ? as %3F and % as %25.'],
];

/** What to change in a PostgreSQL URL after this failure to connect, if that is known. */
export function adviceOn(error: unknown): string | undefined {
  const symptom = `${codeOf(error) ?? ''} ${messageOf(error)}`;
  return ADVICE.find(([pattern]) => pattern.test(symptom))?.[1];
}
