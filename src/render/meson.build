sources += files(
  'csv_cell.c',
  'datum.c',
  'document.c',
  'grid.c',
  'html.c',
  'html_chart.c',
  'list.c',
  'markdown.c',
  'terminal.c',
)
