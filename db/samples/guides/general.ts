import type { Guide } from './guide.ts';

export const general: Guide = {
  folderId: 'general',
  title: 'Security Fundamentals',
  summary: 'The ideas that every certification assumes, and a plan for revising them.',
  sections: [
    {
      heading: 'What security protects',
      text: 'Every control serves at least one of three goals, known together as the CIA triad. When a question describes an incident, first ask which of them was lost.',
      terms: [
        [
          'Confidentiality',
          'Only those who are authorised can read the information. Encryption and access control protect it.',
        ],
        [
          'Integrity',
          'Information is not changed without authority, and a change can be detected. Digital signatures and message authentication codes protect it.',
        ],
        [
          'Availability',
          'Systems and data are there when they are needed. Redundancy and tested backups protect it.',
        ],
      ],
    },
    {
      heading: 'Threat, vulnerability and risk',
      text: 'A threat is something that could cause harm. A vulnerability is a weakness that it could use. Risk combines how likely that is with how much it would cost. A ransomware gang is a threat, an unpatched VPN gateway is a vulnerability, and the chance of a week without your systems is the risk. You can seldom remove the threat, so most work goes into the other two.',
    },
    {
      heading: 'Proving who you are',
      text: 'Authentication checks an identity; authorisation decides what it may do. Multi-factor authentication needs factors of different kinds, so a password with a PIN is still one factor.',
      terms: [
        ['Something you know', 'A password, a passphrase or a PIN.'],
        [
          'Something you have',
          'A security key, a smart card or a phone with an authenticator app.',
        ],
        ['Something you are', 'A fingerprint, a face or an iris.'],
      ],
    },
    {
      heading: 'Cryptography in four lines',
      text: 'Encoding, such as Base64, is not on this list: it has no key, and anyone can reverse it.',
      terms: [
        [
          'Symmetric encryption',
          'One shared key encrypts and decrypts. It is fast, so it carries the bulk of the data. Example: AES.',
        ],
        [
          'Asymmetric cryptography',
          'A public key and a private key. It is used to agree keys and to sign. Examples: RSA, ECDH and ECDSA.',
        ],
        [
          'Hashing',
          'A one-way digest of fixed length. Example: SHA-256. Passwords need a slow, salted hash such as Argon2id.',
        ],
        [
          'Digital signature',
          'Made with the signer’s private key and checked with the public one. It gives integrity, authenticity and non-repudiation.',
        ],
      ],
    },
    {
      heading: 'Ports worth knowing',
      text: 'Security+ and CEH both expect these by heart. Learn each protocol together with its protected replacement.',
      terms: [
        ['Remote shell', 'Telnet on TCP 23 sends everything in the clear. Use SSH on TCP 22.'],
        ['Web', 'HTTP uses TCP 80, and HTTPS uses TCP 443.'],
        ['Directory', 'LDAP uses TCP 389, and LDAP over TLS uses TCP 636.'],
        ['Names', 'DNS uses port 53, over both UDP and TCP. DNS over TLS uses TCP 853.'],
      ],
    },
    {
      heading: 'How to revise',
      text: 'Recalling something fixes it better than reading it again, and short sessions spread over weeks beat one long one.',
      steps: [
        'Take a practice test before you feel ready, to find your weak domains.',
        'Study one weak domain, then close the book and write down what you remember.',
        'For each wrong answer, explain why the right option is right and why yours is not.',
        'Come back to the same questions after a day, then after a week.',
        'In the last fortnight, sit full mock exams against the clock.',
      ],
    },
  ],
};
