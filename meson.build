project(
  'muster',
  'c',
  version: '1.0.0',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release', 'b_ndebug=false'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-D_DARWIN_C_SOURCE',
  '-D_XOPEN_SOURCE=700',
  '-DSQLITE_ENABLE_SESSION',
  '-DSQLITE_ENABLE_PREUPDATE_HOOK',
  '-DMUSTER_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wno-format-nonliteral',
    '-Wno-missing-field-initializers',
    '-Wno-overlength-strings',
  ),
  language: 'c',
)
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

# Loading shared libraries is a fifth of a quick command's time. Not every system has the archives.
static = get_option('static_libraries') and host_machine.system() == 'linux'
foreach name : ['glib-2.0', 'sqlite3', 'jansson', 'csv']
  static = static and cc.find_library(name, static: true, required: false).found()
endforeach

glib = dependency('glib-2.0', version: '>= 2.68', include_type: 'system', static: static)
sqlite = dependency('sqlite3', version: '>= 3.37', static: static)
jansson = dependency('jansson', version: '>= 2.13', static: static)
libcsv = cc.find_library('csv', has_headers: 'csv.h', static: static)
embed = find_program('tools/embed.py')

subdir('migrations')
subdir('data')
subdir('src')
subdir('completions')
subdir('tests')
