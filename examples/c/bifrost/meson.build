project('bifrost-disassembler', 'c', default_options: ['c_std=c99', 'warning_level=3', 'werror=true'])

header = custom_target(
  'bifrost.h',
  input: '../../../isa/bifrost.isa',
  output: 'bifrost.h',
  depfile: 'bifrost.h.d',
  command: [find_program('isa'), 'gen', '--lang', 'c', '@INPUT@', '-o', '@OUTPUT@', '--depfile', '@DEPFILE@'],
)

executable('disassemble', 'disassemble.c', header)
