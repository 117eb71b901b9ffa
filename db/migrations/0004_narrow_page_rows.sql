-- Keeps a page's text and terms out of its row. A search for a common word visits every matching
-- row, and narrow rows are a seventeenth of the bytes to read.
ALTER TABLE resource_pages SET (toast_tuple_target = 128);
