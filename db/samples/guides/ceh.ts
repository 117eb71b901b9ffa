import type { Guide } from './guide.ts';

export const ceh: Guide = {
  folderId: 'ceh',
  title: 'Reconnaissance and Scanning',
  summary: 'How an authorised test begins, and how to read what a port scan tells you.',
  sections: [
    {
      heading: 'Permission comes first',
      text: 'What separates an ethical hacker from an attacker is written authorisation from the owner of the systems. The rules of engagement name the targets, the hours, the permitted techniques and whom to call if something breaks. A system outside that scope stays untouched, however interesting it looks.',
    },
    {
      heading: 'The five phases',
      text: 'The exam describes an attack in five phases, and often asks which one a scenario belongs to.',
      steps: [
        'Reconnaissance: learn about the target.',
        'Scanning: find live hosts, open ports, services and weaknesses.',
        'Gaining access: use a weakness to get in, and raise privileges.',
        'Maintaining access: keep a way back in.',
        'Clearing tracks: hide the evidence. A tester instead records every change, so that it can be undone.',
      ],
    },
    {
      heading: 'Footprinting',
      text: 'Passive footprinting uses public sources, such as WHOIS, job adverts and certificate transparency logs, and never touches the target. Active footprinting does touch it, and can be logged. DNS records are a rich source.',
      terms: [
        ['A and AAAA', 'A host’s IPv4 and IPv6 addresses.'],
        ['MX', 'The servers that accept the domain’s mail.'],
        ['NS', 'The domain’s authoritative name servers.'],
        ['PTR', 'The name that belongs to an address: a reverse lookup.'],
        [
          'TXT',
          'Free text, including SPF policies, which often name the services that a company uses.',
        ],
      ],
    },
    {
      heading: 'Reading a port scan',
      text: 'TCP opens a connection with a three-way handshake: SYN, SYN/ACK, ACK. Each kind of Nmap scan bends that exchange and draws a conclusion from the reply.',
      terms: [
        [
          'Connect scan, -sT',
          'Completes the handshake. It needs no special privileges, and the service is likely to log it.',
        ],
        [
          'SYN scan, -sS',
          'Stops half-way. SYN/ACK means open, RST means closed, and silence means filtered.',
        ],
        [
          'Xmas scan, -sX',
          'Sets FIN, PSH and URG. RST means closed, and silence means open or filtered. Windows answers RST either way.',
        ],
        [
          'ACK scan, -sA',
          'Maps firewall rules. RST means unfiltered; it cannot tell open from closed.',
        ],
        [
          'UDP scan, -sU',
          'An ICMP port unreachable message means closed. Silence means open or filtered.',
        ],
      ],
    },
    {
      heading: 'Enumeration and its defences',
      text: 'Enumeration asks an open service for names: users, shares and hosts. Every finding in a report should come with its remedy.',
      terms: [
        [
          'SMB, TCP 445',
          'Can reveal shares and accounts. Refuse anonymous sessions, and block the port at the perimeter.',
        ],
        [
          'SNMP, UDP 161',
          'Versions 1 and 2c send community strings in the clear. Use version 3 with authentication and encryption.',
        ],
        ['SMTP, TCP 25', 'VRFY and EXPN confirm that mailboxes exist. Turn both off.'],
        [
          'DNS, TCP 53',
          'A zone transfer lists every record. Allow it only to your secondary servers.',
        ],
      ],
    },
  ],
};
