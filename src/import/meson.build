sources += files(
  'battles.c',
  'columns.c',
  'dates.c',
  'gather.c',
  'header.c',
  'parts.c',
  'roster.c',
  'rows.c',
  'table.c',
  'text.c',
  'values.c',
  'verdicts.c',
)
