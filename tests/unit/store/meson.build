store_files = static_library('files', 'files.c', dependencies: unit)
foreach name : ['file', 'history', 'migrate', 'records', 'sql', 'undo']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: unit, link_with: store_files),
    env: test_env,
    suite: 'store',
    timeout: 120,
  )
endforeach
