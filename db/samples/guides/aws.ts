import type { Guide } from './guide.ts';

export const aws: Guide = {
  folderId: 'aws',
  title: 'Identity, Encryption and Detection on AWS',
  summary: 'How a request is judged, how data is encrypted, and which service notices what.',
  sections: [
    {
      heading: 'Shared responsibility',
      text: 'AWS secures the cloud itself: buildings, hardware and the virtualisation layer. You secure what you put in it: data, identities and configuration. The line moves with the service. On EC2 you patch the operating system; on Lambda, AWS does. Who may read your data is always yours to decide.',
    },
    {
      heading: 'How a request is judged',
      text: 'Most identity questions come down to these rules.',
      steps: [
        'A request is denied unless a policy allows it.',
        'An explicit deny in any policy that applies overrides every allow.',
        'Service control policies and permissions boundaries set a ceiling. They grant nothing by themselves.',
        'Service control policies bind member accounts, including their root users, but not the management account.',
        'Across accounts, both sides must agree: the caller’s identity policy and the resource’s policy.',
      ],
    },
    {
      heading: 'Envelope encryption',
      text: 'A symmetric KMS key encrypts at most 4 KB directly, so larger data is encrypted with a data key. Every KMS key has a key policy, and IAM policies can grant use of the key only if that policy lets them.',
      steps: [
        'Call GenerateDataKey. It returns a data key twice: in plaintext, and encrypted under your KMS key.',
        'Encrypt the data locally with the plaintext key, then erase that key from memory.',
        'Store the encrypted data key beside the data.',
        'To read the data, send the encrypted data key to Decrypt, and use the key that comes back.',
      ],
    },
    {
      heading: 'Filtering traffic',
      text: 'To block one address, use a network ACL: a security group has no deny rule.',
      terms: [
        [
          'Security group',
          'Applies to a network interface. It is stateful, so replies are let through, and it has allow rules only.',
        ],
        [
          'Network ACL',
          'Applies to a subnet. It is stateless, so replies need their own rule. Rules allow or deny, lowest number first.',
        ],
        [
          'AWS WAF',
          'Inspects HTTP requests to CloudFront, Application Load Balancers and API Gateway, for attacks such as SQL injection.',
        ],
      ],
    },
    {
      heading: 'Which service notices what',
      text: 'A question usually describes the evidence that is wanted. Match it to the service that holds it.',
      terms: [
        [
          'CloudTrail',
          'Who called which API, and when. Data events, such as reading an S3 object, must be turned on.',
        ],
        ['AWS Config', 'How a resource was configured over time, and whether it meets your rules.'],
        [
          'GuardDuty',
          'Signs of attack, found in CloudTrail events, VPC flow logs and DNS queries.',
        ],
        [
          'Inspector',
          'Known vulnerabilities in EC2 instances, container images and Lambda functions.',
        ],
        ['Macie', 'Sensitive data, such as personal details, in S3 buckets.'],
      ],
    },
  ],
};
