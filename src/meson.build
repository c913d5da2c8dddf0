sources = []
subdir('model')
subdir('rules')
subdir('store')
subdir('import')

libraries = [glib, sqlite, jansson, libcsv]
core = declare_dependency(
  link_with: static_library('muster', sources, embedded, dependencies: libraries),
  include_directories: '.',
  dependencies: libraries,
)
