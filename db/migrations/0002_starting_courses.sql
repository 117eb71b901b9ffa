-- Every price but that of the labs is a sample, to be changed in the Folders tab.
INSERT INTO folders
  (folder_id, folder_name, description, price_minor, original_price_minor, max_devices, access_days, folder_icon, icon_color)
VALUES
  ('general', 'General Resources', 'Security fundamentals and study advice, open to everyone.', 0, 0, 2, NULL, 'BookOpen', 'green'),
  ('ceh', 'CEH', 'Study material and mock exams for Certified Ethical Hacker.', 14900, 14900, 2, NULL, 'Shield', 'red'),
  ('cissp', 'CISSP', 'Study material and mock exams for all eight CISSP domains.', 19900, 19900, 2, NULL, 'Star', 'blue'),
  ('aws', 'AWS Security', 'Study material and mock exams for AWS Certified Security – Specialty.', 12900, 12900, 2, NULL, 'Folder', 'orange'),
  ('labs', 'Hands-on Labs', 'Six months in a virtual lab, working through real-world scenarios.', 9900, 9900, 2, 183, 'Play', 'purple');
