unit = declare_dependency(
  link_with: static_library('unit', 'unit.c', dependencies: [core, cmocka]),
  include_directories: '.',
  dependencies: [core, cmocka],
)

# One folder for each folder of src/.
subdir('model')
subdir('rules')
subdir('store')
subdir('import')
subdir('render')
subdir('cli')
