test('structure', find_program('structure.py'), suite: 'structure')
test('words', find_program('words.py'), suite: 'structure')
