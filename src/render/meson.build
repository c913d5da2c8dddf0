sources += files(
  'blocks.c',
  'csv.c',
  'document.c',
  'grid.c',
  'html.c',
  'html_chart.c',
  'json.c',
  'list.c',
  'markdown.c',
  'terminal.c',
  'text.c',
  'values.c',
)
