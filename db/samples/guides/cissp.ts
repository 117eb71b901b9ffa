import type { Guide } from './guide.ts';

export const cissp: Guide = {
  folderId: 'cissp',
  title: 'Risk, Continuity and Security Models',
  summary: 'The formulas and definitions that CISSP questions turn on, with a worked example.',
  sections: [
    {
      heading: 'Answer as a manager',
      text: 'Several options are often true, and the question asks for the best or the first. Human safety outranks everything else. After that, prefer understanding the risk to buying a tool, and fixing the process to fixing one machine. Senior management is ultimately accountable for security; the practitioner advises.',
    },
    {
      heading: 'Quantitative risk analysis',
      text: 'Suppose that a data centre is worth $2,000,000, that a flood would destroy a quarter of it, and that one is expected every 20 years.',
      terms: [
        [
          'Single loss expectancy',
          'SLE = asset value × exposure factor. Here, $2,000,000 × 0.25 = $500,000.',
        ],
        [
          'Annualised rate of occurrence',
          'ARO is the number of events expected in a year. Here, 1 ÷ 20 = 0.05.',
        ],
        ['Annualised loss expectancy', 'ALE = SLE × ARO. Here, $500,000 × 0.05 = $25,000.'],
        [
          'Value of a safeguard',
          'ALE before, less ALE after, less its yearly cost. Barriers that cost $8,000 a year and cut the ALE to $5,000 are worth $12,000 a year.',
        ],
      ],
    },
    {
      heading: 'Responding to risk',
      text: 'What remains after the response is residual risk, which management must knowingly accept. Ignoring a risk is never a valid response.',
      terms: [
        ['Mitigate', 'Add a control that lowers the likelihood or the impact.'],
        [
          'Transfer',
          'Move the cost to another party, as with insurance. Accountability does not move.',
        ],
        ['Avoid', 'Stop the activity that creates the risk.'],
        [
          'Accept',
          'Record a decision to live with it, usually because a control would cost more than the loss.',
        ],
      ],
    },
    {
      heading: 'Business continuity',
      text: 'The business impact analysis finds the critical processes and sets these targets. Recovery strategies are chosen afterwards, to meet them.',
      terms: [
        [
          'Maximum tolerable downtime',
          'MTD is the longest that a process can be down before the harm is unacceptable.',
        ],
        [
          'Recovery time objective',
          'RTO is the time allowed for restoring the system. With the work recovery time added, it must fit within the MTD.',
        ],
        [
          'Recovery point objective',
          'RPO is how much data may be lost, measured in time. It decides how often to back up.',
        ],
      ],
    },
    {
      heading: 'Security models',
      text: 'In the first two, the simple property is about reading and the star property is about writing.',
      terms: [
        ['Bell-LaPadula', 'Protects confidentiality: no read up, and no write down.'],
        ['Biba', 'Protects integrity: no read down, and no write up.'],
        [
          'Clark-Wilson',
          'Protects integrity through well-formed transactions and separation of duties. Subjects reach data only through programs.',
        ],
        [
          'Brewer-Nash',
          'Prevents conflicts of interest. What you may open depends on what you have already opened.',
        ],
      ],
    },
    {
      heading: 'Network access control',
      text: 'IEEE 802.1X keeps a port closed until the device on it has authenticated with EAP. It has three roles: the supplicant is the device, the authenticator is the switch or access point, and the authentication server, usually RADIUS, makes the decision.',
    },
  ],
};
