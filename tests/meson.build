cmocka = dependency('cmocka', required: false, include_type: 'system')
if not cmocka.found()
  message('cmocka is missing, so the tests are off; `./dev test` installs it')
  subdir_done()
endif

# GLib's own allocator would hide leaks from the sanitizers.
test_env = environment(
  {
    'G_SLICE': 'always-malloc',
    'MUSTER_SOURCE': meson.project_source_root(),
    'MUSTER_SHARED': meson.project_source_root() / '..' / 'shared',
  },
)

subdir('structure')
subdir('unit')
subdir('cli')
subdir('compatibility')
subdir('report')
subdir('install')
subdir('terminal')
subdir('workbooks')
subdir('screen')
subdir('docs')
subdir('fuzz')
