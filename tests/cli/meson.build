# A test that takes `cli` is declared with `env: cli_env, depends: muster`.
cli = declare_dependency(
  link_with: static_library('cli', 'cli.c', dependencies: unit),
  include_directories: '.',
  dependencies: unit,
)
cli_env = test_env
cli_env.set('MUSTER_BINARY', muster.full_path())

foreach name : ['start']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: cli),
    env: cli_env,
    depends: muster,
    suite: 'cli',
    timeout: 300,
  )
endforeach
