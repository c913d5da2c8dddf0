-- A row for each participant, with the columns of `muster export battles`.
.mode csv
SELECT b.id, b.name, b.day, b.place, NULL, NULL, 'no', p.name, result, NULL, iif(result = 'win', 'winners', 'losers'), NULL, NULL, NULL, 'no', NULL
FROM battle b JOIN part ON battle = b.id JOIN person p ON p.id = who ORDER BY b.day, b.id;
