foreach name : ['calendar', 'date_text', 'form', 'name', 'notice', 'number', 'words']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: unit),
    env: test_env,
    suite: 'model',
  )
endforeach
