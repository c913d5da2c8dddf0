test('workbooks', find_program('workbooks.py'), args: muster, suite: 'import', timeout: 300)
