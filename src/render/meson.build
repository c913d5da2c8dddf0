sources += files(
  'csv_cell.c',
  'datum.c',
  'grid.c',
  'html.c',
  'html_chart.c',
  'list.c',
  'markdown.c',
  'out.c',
  'terminal.c',
)
