/* Prints the clauses of a Bifrost shader, and the registers that each instruction writes. */
#include <stdio.h>

#include "bifrost.h"

static void
print_op(const struct bifrost_op *op)
{
   char text[BIFROST_TEXT_SIZE];
   struct bifrost_effects effects;

   bifrost_op_print(text, sizeof(text), op);
   fputs(text, stdout);
   bifrost_op_effects(&effects, op);
   for (unsigned i = 0; i < effects.write_count; i++) {
      for (unsigned n = 0; n < effects.writes[i].count; n++)
         printf("%s %s", i + n ? "" : "  ; writes", bifrost_register_name(effects.writes[i].first + n));
   }
   putchar('\n');
}

int
main(void)
{
   static uint8_t code[1 << 24];
   const size_t size = fread(code, 1, sizeof(code), stdin);
   const struct bifrost_context context = bifrost_context_of(code, size, 0);
   struct bifrost_record record;
   struct bifrost_op op;
   char text[BIFROST_TEXT_SIZE];

   if (!feof(stdin)) {
      fputs("usage: disassemble < SHADER, of less than 16 MiB\n", stderr);
      return 1;
   }
   for (size_t offset = 0; bifrost_decode(&record, &context, offset); offset += record.size) {
      bifrost_record_print(text, sizeof(text), &record, &context);
      printf("%04zx: %s\n", offset, record.error ? record.error : text);
      for (bifrost_record_ops(&op, &record, &context); bifrost_op_next(&op);)
         print_op(&op);
   }
   return 0;
}
