helpers = static_library('helpers', 'listed.c', 'shell.c', dependencies: cli)
install_env = cli_env
install_env.set('MUSTER_BUILD', meson.project_build_root())
install_env.set('MUSTER_MESON', find_program('meson').full_path())
install_env.set('MUSTER_BINDIR', get_option('prefix') / get_option('bindir'))
install_env.set('MUSTER_DATADIR', get_option('prefix') / datadir)
install_env.set('MUSTER_MANDIR', get_option('prefix') / get_option('mandir'))

foreach name : ['complete', 'shells', 'manual', 'install']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: cli, link_with: helpers),
    env: install_env,
    depends: [muster, man_page],
    suite: 'install',
    timeout: 300,
  )
endforeach

test('setup', find_program('setup.py'), env: install_env, suite: 'install', timeout: 300)
