-- Starting data, to be kept up to date in the Blueprints tab.
INSERT INTO blueprints (folder_id, exam_name, effective_from, confirmed, item_count, minutes, notes)
SELECT * FROM (VALUES
  ('cissp', 'CISSP', DATE '2024-04-15', true, 150, 180,
    'Adaptive, 100 to 150 items. Weights, item count and time are from ISC2. The pass mark (700 of 1000, scaled) and the rule against going back are second-hand, and a later outline may exist.'),
  ('ceh', 'CEH v13 (312-50, blueprint 5.0)', NULL, false, 125, 240,
    'From training providers, not confirmed at EC-Council. The pass mark is 60 to 85%, by exam form. The published weights add up to 101.'),
  ('aws', 'AWS Certified Security – Specialty (SCS-C03)', DATE '2025-12-02', false, 65, 170,
    'From training providers, not confirmed at AWS. 50 of the 65 items are scored, and the pass mark is 750 of 1000, scaled. The exam also has ordering and matching items.')
) AS shipped (folder_id)
WHERE folder_id IN (SELECT folder_id FROM folders);
--> statement-breakpoint
INSERT INTO topics (folder_id, order_index, weight, name)
SELECT * FROM (VALUES
  ('cissp', 0, 16, 'Security and Risk Management'),
  ('cissp', 1, 10, 'Asset Security'),
  ('cissp', 2, 13, 'Security Architecture and Engineering'),
  ('cissp', 3, 13, 'Communication and Network Security'),
  ('cissp', 4, 13, 'Identity and Access Management'),
  ('cissp', 5, 12, 'Security Assessment and Testing'),
  ('cissp', 6, 13, 'Security Operations'),
  ('cissp', 7, 10, 'Software Development Security'),
  ('ceh', 0, 6, 'Information Security and Ethical Hacking Overview'),
  ('ceh', 1, 17, 'Reconnaissance Techniques'),
  ('ceh', 2, 15, 'System Hacking Phases and Attack Techniques'),
  ('ceh', 3, 24, 'Network and Perimeter Hacking'),
  ('ceh', 4, 14, 'Web Application Hacking'),
  ('ceh', 5, 5, 'Wireless Network Hacking'),
  ('ceh', 6, 10, 'Mobile Platform, IoT, and OT Hacking'),
  ('ceh', 7, 5, 'Cloud Computing'),
  ('ceh', 8, 5, 'Cryptography'),
  ('aws', 0, 16, 'Detection'),
  ('aws', 1, 14, 'Incident Response'),
  ('aws', 2, 18, 'Infrastructure Security'),
  ('aws', 3, 20, 'Identity and Access Management'),
  ('aws', 4, 18, 'Data Protection'),
  ('aws', 5, 14, 'Security Foundations and Governance')
) AS shipped (folder_id)
WHERE folder_id IN (SELECT folder_id FROM folders);
