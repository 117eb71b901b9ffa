import type { Guide } from './guide.ts';

export const labs: Guide = {
  folderId: 'labs',
  title: 'Working in the Lab',
  summary: 'Ground rules, a first exercise with Nmap and Wireshark, and how to write up a finding.',
  sections: [
    {
      heading: 'Ground rules',
      text: 'The lab is the place to make mistakes. These habits keep them inside it.',
      steps: [
        'Test only the machines that the exercise names. Scanning other people’s systems without permission can be a crime.',
        'Keep vulnerable machines on a host-only or internal network, never a bridged one.',
        'Take a snapshot before each exercise, so that you can start again.',
        'Never type a real password or real personal data into a lab machine.',
      ],
    },
    {
      heading: 'Exercise: map a host',
      text: 'The addresses here come from a range reserved for documentation, so put your lab’s own in their place. Start a Wireshark capture first, and run each command as root.',
      terms: [
        ['nmap -sn 192.0.2.0/24', 'Lists the hosts that are up, without scanning their ports.'],
        [
          'nmap -p- 192.0.2.10',
          'Scans all 65,535 TCP ports. Without -p-, Nmap tries only the 1,000 most common.',
        ],
        ['nmap -sV 192.0.2.10', 'Asks each open port which software and version is behind it.'],
        [
          'nmap -oA first 192.0.2.10',
          'Saves the results in three formats, as evidence for your report.',
        ],
      ],
    },
    {
      heading: 'Exercise: see it as a defender',
      text: 'Now find your own scan in the capture with these display filters. One source that touches many ports in a few seconds is the pattern that an intrusion detection system looks for.',
      terms: [
        ['ip.addr == 192.0.2.10', 'Everything to or from the target.'],
        ['tcp.flags == 0x002', 'SYN alone: your probes.'],
        ['tcp.flags == 0x012', 'SYN with ACK: the replies from open ports.'],
        [
          'tcp.flags.reset == 1',
          'Resets: from closed ports, and from your machine as it drops each half-open connection.',
        ],
      ],
    },
    {
      heading: 'Writing up a finding',
      text: 'A client pays for the report. Write each finding so that someone who was not there can confirm it and fix it.',
      terms: [
        ['Title', 'The weakness and where it is, in one line.'],
        ['Impact', 'What an attacker could do, in the terms of the business.'],
        ['Evidence', 'The exact commands, their output and the time at which you ran them.'],
        [
          'Severity',
          'A rating with its reasons. CVSS calls 7.0 to 8.9 high, and 9.0 to 10.0 critical.',
        ],
        ['Remedy', 'The change to make, and how to check that it worked.'],
      ],
    },
  ],
};
