-- A row for each battle, the latest first, with who won, lost and drew.
.mode csv
SELECT b.id, b.day, b.name, b.place, group_concat(p.name) FILTER (WHERE result = 'win'), group_concat(p.name) FILTER (WHERE result = 'loss'), group_concat(p.name) FILTER (WHERE result = 'draw'), NULL, 'no', NULL
FROM battle b JOIN part ON battle = b.id JOIN person p ON p.id = who GROUP BY b.day, b.id ORDER BY b.day DESC, b.id DESC;
