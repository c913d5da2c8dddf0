test(
  'renderers',
  executable('test_renderers', 'test_renderers.c', dependencies: unit),
  env: test_env,
  suite: 'render',
)
