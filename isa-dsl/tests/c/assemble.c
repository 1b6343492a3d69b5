/*
 * Builds the programs that its standard input describes, with the header isa.h. The tests write that header and glue.h,
 * which prints the pools. Each line is a call, with tabs between its words:
 *
 *   init SIZE ADDRESS LABELS       starts a program with a buffer of that size, and makes so many labels
 *   bind LABEL
 *   push MNEMONIC OPERAND...       prints `ok` or the error
 *   begin KIND WORDS
 *   add SLOT MNEMONIC OPERAND...
 *   end                            prints `ok` or the error
 *   finish                         prints the code, the pools and the labels, or the error
 *
 * An operand is `=` and its text, or `:` and the number of a label.
 */
#define ISA_BUILDER_IMPLEMENTATION
#include "isa.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static struct isa_asm code;
static struct isa_asm_label labels[1 << 14];
static size_t label_count;
static struct isa_asm_operand operands[64];

#define SHOW_NARROW(x) printf(" %" PRIx64 ":%" PRIx64, (uint64_t)0, (uint64_t)(x))
#define SHOW_WIDE(x) printf(" %" PRIx64 ":%" PRIx64, (x).hi, (x).lo)
#define SHOW_POOL(function, type, show)                         \
   do {                                                         \
      const size_t count = function(&code, NULL, 0);            \
      type *entries = (type *)malloc(count * sizeof(type) + 1); \
      function(&code, entries, count);                          \
      printf(" pool");                                          \
      for (size_t i = 0; i < count; i++)                        \
         show(entries[i]);                                      \
      free(entries);                                            \
   } while (0)

#include "glue.h"

static char *rest;

static const char *
word(void)
{
   const char *first = rest;

   rest += strcspn(rest, "\t");
   if (*rest)
      *rest++ = '\0';
   return first;
}

static uint64_t
number(void)
{
   return strtoull(word(), NULL, 10);
}

static size_t
read_operands(void)
{
   size_t count = 0;

   while (*rest)
      operands[count++] = *rest++ == ':' ? isa_asm_target(labels[number()]) : isa_asm_text(word());
   return count;
}

static void
show(const char *error)
{
   if (error)
      printf("at word or bundle %zu: %s\n", code.error_index, error);
   else
      puts("ok");
}

static void
show_program(void)
{
   for (size_t i = 0; i < code.size; i++)
      printf("%02x", code.code[i]);
   SHOW_POOLS;
   printf(" labels");
   for (size_t i = 0; i < label_count; i++) {
      uint64_t address;

      if (isa_asm_address(&code, labels[i], &address))
         printf(" %" PRIx64, address);
   }
   puts("");
}

int
main(void)
{
   static char line[4096];
   char *buffer = NULL;

   while ((rest = fgets(line, sizeof(line), stdin))) {
      line[strlen(line) - 1] = '\0';
      const char *call = word();

      if (strcmp(call, "init") == 0) {
         const size_t size = (size_t)number();

         /* At an odd address, and ending where the allocation does. */
         buffer = (char *)realloc(buffer, size + 1);
         isa_asm_init(&code, buffer + 1, size, number());
         label_count = (size_t)number();
         for (size_t i = 0; i < label_count; i++)
            labels[i] = isa_asm_new_label(&code);
      } else if (strcmp(call, "bind") == 0) {
         isa_asm_bind(&code, labels[number()]);
#if HAS_PUSH
      } else if (strcmp(call, "push") == 0) {
         const char *mnemonic = word();

         show(isa_asm_push(&code, mnemonic, operands, read_operands()));
#endif
#if HAS_BEGIN
      } else if (strcmp(call, "begin") == 0) {
         const enum isa_record_kind kind = (enum isa_record_kind)number();

         isa_asm_begin(&code, kind, word());
      } else if (strcmp(call, "end") == 0) {
         show(isa_asm_end(&code));
#endif
#if HAS_ADD
      } else if (strcmp(call, "add") == 0) {
         const enum isa_slot slot = (enum isa_slot)number();
         const char *mnemonic = word();

         isa_asm_add(&code, slot, mnemonic, operands, read_operands());
#endif
      } else if (read_operands() == 0) {
         const char *error = isa_asm_finish(&code);

         if (error)
            show(error);
         else
            show_program();
      }
   }
   free(buffer);
   return 0;
}
